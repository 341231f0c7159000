// Tells a list of edges from other pairs of numbers.
#pragma once

#include "harness/problems/shapes/infer/survey.h"

namespace tiltjudge::shapes {

struct Graph {
  const Facts* start;
  const Facts* end;
  const Facts* vertices;
  Expression first;  ///< Vertex.
  Expression last;
  std::vector<Rule> rules = {};

  bool has(Rule::Kind kind) const;
};

std::vector<Graph> graphs_in(const Survey& survey);

}  // namespace tiltjudge::shapes

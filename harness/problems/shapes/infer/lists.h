// The rules that the samples keep in whole lists and grids.
#pragma once

#include "harness/problems/shapes/infer/survey.h"

namespace tiltjudge::shapes {

/// Whether its values are a few symbols, as in a map, and not amounts.
bool is_of_symbols(const Facts& facts, const Survey& survey);

/// For a name that is not the end of an edge.
std::vector<Rule> rules_of(const Facts& facts, const Survey& survey, const Caution& caution);

}  // namespace tiltjudge::shapes

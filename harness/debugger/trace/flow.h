// Follows values back through a run to the statements that wrote them. It goes by names, so all
// of an array is one value.
#pragma once

#include "harness/debugger/edits/names.h"
#include "harness/debugger/edits/sites.h"

namespace tiltjudge::debugger {

struct Writer {
  const Node* node;       ///< A statement, a part of a loop's head, or a condition.
  std::string_view name;  ///< What it wrote. Empty for a condition that led to another writer.
  int distance;           ///< 0 if it wrote one of the values asked about.
};

/// Code whose values are asked about, and how many visits came before it ran.
struct Use {
  const Node* node;
  std::size_t visit;
};

/// Those behind `uses` in a run that made these `visits` of sites; nearest first.
std::vector<Writer> writers_of(std::span<const Use> uses, std::span<const int> visits,
                               const Sites& sites, const Names& names);

}  // namespace tiltjudge::debugger

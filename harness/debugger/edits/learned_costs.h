// What real slips and their authors' fixes say about the cost of an edit. `./run costs` makes the
// table, learned_costs.tsv.
#pragma once

#include <array>

#include "harness/debugger/edits/edit.h"
#include "harness/debugger/edits/sites.h"

namespace tiltjudge::debugger {

/// An edit that costs one more is taken to be this many times less likely, as a power of e.
inline constexpr double kLogOddsPerCost = 2;

/// Its kind; that and what it puts for what; and that and the sort of place.
using Features = std::array<std::string, 3>;

Features features_of(const Edit& edit, const Tree& tree, const Sites& sites);

double learned_correction(const Features& features);

}  // namespace tiltjudge::debugger

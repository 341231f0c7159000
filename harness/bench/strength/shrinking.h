// How close shrunk counterexamples come to the smallest failing boards.
#pragma once

#include <span>

#include "harness/bench/strength/fault.h"

namespace tiltjudge {

/// Shrinks the first failure of several seeds for each fault, and compares its interior with the
/// least that fails among all boards of at most `most_cells` cells.
void print_shrink_ratios(std::span<const Fault> faults, int most_cells);

}  // namespace tiltjudge

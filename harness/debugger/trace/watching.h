// Watches the states that a source goes through, and asks the problem for the first wrong one.
#pragma once

#include "harness/debugger/search/search.h"

namespace tiltjudge::debugger {

struct WatchedStep {
  WrongStep step;
  std::vector<int> lines;  ///< That wrote the wrong values, last first, and that chose those.
};

/// On the counterexample. Nothing if the problem knows no states, or the source shows no wrong one.
std::optional<WatchedStep> watch_for_wrong_step(const Inspection& inspection, Search& search);

}  // namespace tiltjudge::debugger

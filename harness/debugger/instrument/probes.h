// Edits that mend nothing, and show what a source does.
#pragma once

#include "harness/debugger/edits/edit.h"
#include "harness/debugger/edits/sites.h"

namespace tiltjudge::debugger {

/// One that forces each condition, and a watch before each statement that queues, marks or passes
/// down a state.
std::vector<Edit> probes_of(const Tree& tree, const Sites& sites);

/// What the watch in `gap` looks at, in order.
Nodes operands_watched(const Tree& tree, const Site& gap);

}  // namespace tiltjudge::debugger

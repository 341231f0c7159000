// Draws a sequence of tilts, board beside board.
#pragma once

#include "harness/findings/result.h"
#include "harness/report/terminal/style.h"

namespace tiltjudge {

/// The caption, then the start and every tilt, in as many rows as the width demands. Arrows show
/// where the marbles rolled and words mark collisions and drops, so it reads without colour.
std::string draw_replay(const Replay& replay, const Style& style);

}  // namespace tiltjudge

// Which boards are hard work for a solution, and so set its worst time and memory.
#pragma once

#include <vector>

#include "tiltjudge/board.h"

namespace tiltjudge {

/// Takes turns between the most positions within ten tilts, which tries a breadth-first search,
/// the most sequences, which tries one without a visited set, and the largest area.
std::vector<Board> hardest_first(const std::vector<Board>& boards);

}  // namespace tiltjudge

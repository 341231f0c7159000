// Which boards are hard work for a solution, and so set its worst time and memory.
#pragma once

#include <vector>

#include "tiltjudge/board.h"

namespace tiltjudge {

/// The time that a slow solution, one with no visited set, takes for `board`, where that for the
/// easiest board is 1.
double cost_to_a_slow_search(const Board& board);

/// Takes turns between the most positions within ten tilts, which tries a breadth-first search,
/// the most sequences, which tries one without a visited set, and the largest area.
std::vector<Board> hardest_first(const std::vector<Board>& boards);

}  // namespace tiltjudge

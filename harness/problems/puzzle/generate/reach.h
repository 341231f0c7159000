// Finding a maze, or a board, that has a wanted answer.
#pragma once

#include "harness/problems/puzzle/search/edits.h"
#include "harness/problems/puzzle/search/placements.h"

namespace tiltjudge {

/// Whether some board of `shape` is known to have `answer`, which may be `kImpossible`.
bool can_reach(Shape shape, int answer);

/// A maze of `shape` that has `answer`, which must be within reach. It is drawn at random where
/// that is likely to work, and varied from a record of the hard boards otherwise.
Placements maze_reaching(Shape shape, int answer, RandomSource& random);

/// The maze of `board` with the marbles placed anew for `answer`, if it has that answer.
std::optional<Case> placed_for(const Board& board, int answer, RandomSource& random);

}  // namespace tiltjudge

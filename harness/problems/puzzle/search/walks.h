// Distances and regions of a maze for something that, unlike a marble, can stop and turn anywhere.
#pragma once

#include "harness/problems/puzzle/search/maze.h"

namespace tiltjudge {

/// Each of `spots` moved one cell. Those that would leave the largest interior are dropped.
constexpr Spots shifted(Spots spots, Direction direction) {
  constexpr Spots kFirstColumn = 0x0101010101010101;
  if (direction == Direction::kLeft) return (spots & ~kFirstColumn) >> 1;
  if (direction == Direction::kRight) return spots << 1 & ~kFirstColumn;
  return direction == Direction::kUp ? spots >> 8 : spots << 8;
}

/// The spots that share a side with one of `spots`.
constexpr Spots beside(Spots spots) {
  Spots found = 0;
  for (const Direction direction : kDirections) found |= shifted(spots, direction);
  return found;
}

/// The interior less the walls.
constexpr Spots open_spots(const Board& board) { return interior_of(board) & ~board.walls; }

/// Rows plus columns, through any wall.
int straight_distance(int from, int to);

/// The fewest steps over `open`, or 0 if there is no way.
int walking_distance(Spots open, int from, int to);

struct Region {
  Spots spots = 0;
  int farthest = 0;  ///< In steps.
};

/// All of `open` that can be walked to from `from`.
Region region_of(Spots open, int from);

int count_regions(Spots open);

}  // namespace tiltjudge

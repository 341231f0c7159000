// Boards that take minutes of annealing to find, kept in hard_boards/ and embedded in the binary.
// tools/make_hard_boards.cpp writes them. Each stands for its eight symmetries.
#pragma once

#include <vector>

#include "harness/problems/puzzle/search/case.h"
#include "harness/problems/puzzle/search/edits.h"

namespace tiltjudge {

using BoardSet = std::vector<Case>;

struct HardBoards {
  /// Ten tilts by one sequence. Between them they need every position and every tilt geometry.
  BoardSet brittle;
  /// No win within the limit, but losing tilts of every geometry on the way.
  BoardSet tempting;
  /// The largest searches, the widest frontiers and the most work without a visited set.
  BoardSet large;
  /// Both ends of every quantity in search/quantities.h, under the limit. Where a quantity has a
  /// direction the set holds each image, so one symmetry of the whole set is enough.
  BoardSet extreme;
  /// The same with no limit.
  BoardSet long_extreme;
  /// For each shape, the longest answers and the largest searches.
  BoardSet records;

  /// The records that have `shape` or its transpose, the longest answer first.
  const BoardSet& records_of(Shape shape) const { return by_shape[shape.rows][shape.cols]; }
  int longest_answer(Shape shape) const { return records_of(shape).front().fewest; }

  std::array<std::array<BoardSet, kMaxSide + 1>, kMaxSide + 1> by_shape = {};
};

const HardBoards& hard_boards();

}  // namespace tiltjudge

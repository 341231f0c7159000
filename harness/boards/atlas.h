// Boards that take minutes of annealing to find, kept in atlas/ and embedded in the binary.
// tools/make_atlas.cpp writes them. Each stands for its eight symmetries.
#pragma once

#include <vector>

#include "harness/boards/case.h"
#include "harness/boards/edits.h"

namespace tiltjudge {

using Shelf = std::vector<Case>;

struct Atlas {
  /// Ten tilts by one sequence. Between them they need every position and every tilt geometry.
  Shelf brittle;
  /// No win within the limit, but losing tilts of every geometry on the way.
  Shelf tempting;
  /// The largest searches, the widest frontiers and the most work without a visited set.
  Shelf large;
  /// For each shape, the longest answers and the largest searches.
  Shelf records;

  /// The records that have `shape` or its transpose, the longest answer first.
  const Shelf& records_of(Shape shape) const { return by_shape[shape.rows][shape.cols]; }
  int longest_answer(Shape shape) const { return records_of(shape).front().fewest; }

  std::array<std::array<Shelf, kMaxSide + 1>, kMaxSide + 1> by_shape = {};
};

const Atlas& atlas();

}  // namespace tiltjudge

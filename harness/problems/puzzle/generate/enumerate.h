// Every valid board up to a size, in numbered parts that workers and shards can share.
#pragma once

#include <cstdint>
#include <vector>

#include "harness/problems/puzzle/search/edits.h"
#include "tiltjudge/board.h"

namespace tiltjudge {

/// The largest number of interior cells that can be enumerated.
inline constexpr int kMostEnumeratedCells = 32;

class Enumeration {
 public:
  /// All boards of at most `most_cells` interior cells, those with the fewest first.
  /// Throws `InputError` above `kMostEnumeratedCells`.
  explicit Enumeration(int most_cells);

  std::uint64_t boards() const;
  std::uint64_t parts() const;
  /// Some thousands of boards, perhaps none. Any thread may ask for any part.
  std::vector<Board> part(std::uint64_t index) const;

 private:
  std::vector<Shape> shapes_;
};

/// How many boards have `shape`, whose interior must be at most `kMostEnumeratedCells`.
std::uint64_t count_boards(Shape shape);

/// The boards of a shape are numbered from 0, and `number` is below `count_boards(shape)`.
Board numbered_board(Shape shape, std::uint64_t number);

}  // namespace tiltjudge

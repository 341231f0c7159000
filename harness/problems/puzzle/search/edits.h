// Making boards at random and from other boards. Every result is valid.
#pragma once

#include <optional>
#include <span>

#include "harness/support/random_source.h"
#include "tiltjudge/board.h"

namespace tiltjudge {

/// The border included.
struct Shape {
  int rows = 0;
  int cols = 0;

  constexpr int interior_area() const { return (rows - 2) * (cols - 2); }
  friend bool operator==(const Shape&, const Shape&) = default;
};

inline constexpr Shape kLargestShape{kMaxSide, kMaxSide};

constexpr Shape shape_of(const Board& board) { return {board.rows, board.cols}; }

/// Every shape with room for the three pieces, the smallest interior first.
std::span<const Shape> all_shapes();

/// Each cell without a piece is a wall with a chance of `wall_sixteenths` in 16.
Board random_board(Shape shape, int wall_sixteenths, RandomSource& random);

inline constexpr int kSymmetries = 8;

/// Symmetry 0 changes nothing, 1 to 3 are the rotations and 4 to 7 the reflections.
Board turned(const Board& board, int symmetry);

/// A random symmetry of `board` that has `shape`, which must be its own or its transpose's.
Board turned_to(const Board& board, Shape shape, RandomSource& random);

/// `board` at a random place in `shape`, which must be no smaller, with wall all around.
Board padded(const Board& board, Shape shape, RandomSource& random);

/// One small change: a wall added, removed or moved, or a piece moved.
Board nudged(Board board, RandomSource& random);
Board nudged(Board board, int times, RandomSource& random);

/// Nothing if a piece stands in the line.
std::optional<Board> without_row(const Board& board, int row);
std::optional<Board> without_column(const Board& board, int col);

/// `board` less random rows and columns, down to `shape`. A piece that is in the way moves.
Board cut_to(Board board, Shape shape, RandomSource& random);

}  // namespace tiltjudge

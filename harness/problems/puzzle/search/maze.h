// The walls and hole of a board as a table of where a marble stops, so a tilt is two look-ups.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "tiltjudge/board.h"

namespace tiltjudge {

/// An interior cell, by `interior_index`.
using Spot = std::uint8_t;
/// A set of spots, one bit each.
using Spots = std::uint64_t;

inline constexpr int kSpots = 64;
inline constexpr int kPositions = kSpots * kSpots;

constexpr Spots only(int spot) { return Spots{1} << spot; }
constexpr Cell cell_at(int spot) { return {spot / 8 + 1, spot % 8 + 1}; }
constexpr int index_of(Direction direction) { return static_cast<int>(direction); }
constexpr bool is_horizontal(Direction direction) { return direction <= Direction::kRight; }

/// What one cell's move adds to a spot.
constexpr int stride(Direction direction) {
  return (is_horizontal(direction) ? 1 : 8) * (index_of(direction) % 2 == 0 ? -1 : 1);
}

template <typename Visit>
void for_each_spot(Spots spots, const Visit& visit) {
  for (; spots != 0; spots &= spots - 1) visit(std::countr_zero(spots));
}

constexpr Spots interior_of(const Board& board) {
  const Spots first_column = 0x0101010101010101 >> 8 * (kMaxSide - board.rows);
  return first_column * (only(board.cols - 2) - 1);
}

/// Where the marbles are. One that dropped is on the hole.
struct Position {
  Spot red;
  Spot blue;

  constexpr int key() const { return red * kSpots + blue; }
  friend bool operator==(const Position&, const Position&) = default;
};

constexpr Position start_of(const Board& board) {
  return {Spot(interior_index(board.red)), Spot(interior_index(board.blue))};
}

constexpr Board with_start(Board board, Position start) {
  board.red = cell_at(start.red);
  board.blue = cell_at(start.blue);
  return board;
}

/// For marbles on one line.
constexpr bool red_is_ahead(Position at, Direction direction) {
  return (at.red > at.blue) == (stride(direction) > 0);
}

class Maze {
 public:
  explicit Maze(const Board& board);

  Spot hole() const { return hole_; }
  /// Where a marble can rest: neither wall nor hole.
  Spots floor() const { return floor_; }
  /// Where a lone marble ends. `from` must be floor.
  Spot stop(int from, Direction direction) const { return stops_[from][index_of(direction)]; }

  Position tilt(Position from, Direction direction) const {
    const int red = stop(from.red, direction);
    const int blue = stop(from.blue, direction);
    // Arithmetic, because a branch on collisions is mispredicted too often.
    const int step_back = int{red == blue} * int{red != hole_} * stride(direction);
    const int blue_back = step_back * int{red_is_ahead(from, direction)};
    return {Spot(red - (step_back - blue_back)), Spot(blue - blue_back)};
  }

  bool is_won(Position at) const { return at.red == hole_ && at.blue != hole_; }

 private:
  void find_stops(int spot, Direction direction, bool at_edge);

  Spot hole_;
  Spots floor_;
  std::array<std::array<Spot, 4>, kSpots> stops_{};
};

/// One tilt of a search.
struct Move {
  Position from;
  Direction direction;
  Position to;

  friend bool operator==(const Move&, const Move&) = default;
};

/// What happens in a move, wherever on the board it is.
struct Geometry {
  Geometry(const Maze& maze, const Move& move);

  int red_roll;  ///< In cells.
  int blue_roll;
  bool red_drops;
  bool blue_drops;
  bool collides;   ///< One marble ends against the other, perhaps without moving.
  bool in_line;    ///< The marbles start on one line of the tilt, perhaps with walls between.
  bool red_leads;  ///< This and `gap` mean something only in line.
  int gap;         ///< The cells between the marbles before the tilt.
};

}  // namespace tiltjudge

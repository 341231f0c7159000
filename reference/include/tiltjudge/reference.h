// The rules of a tilt, and the search that every other solver is judged against.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tiltjudge/board.h"

namespace tiltjudge {

/// The most tilts that count as a win in every variant but `unbounded`.
inline constexpr int kTiltLimit = 10;
inline constexpr int kImpossible = -1;

/// The four forms of the problem: Baekjoon 13460, 13459, 15644 and 15653.
enum class Variant : std::uint8_t { kCount, kPossible, kPath, kUnbounded };

struct Marbles {
  Cell red;
  Cell blue;

  friend auto operator<=>(const Marbles&, const Marbles&) = default;
};

struct Tilt {
  Marbles marbles;  ///< A marble that dropped is on the hole.
  bool red_dropped = false;
  bool blue_dropped = false;
  bool collided = false;  ///< One marble stopped against the other, perhaps without moving.

  bool wins() const { return red_dropped && !blue_dropped; }
  bool loses() const { return blue_dropped; }

  friend bool operator==(const Tilt&, const Tilt&) = default;
};

/// Tilts the maze of `board` with the marbles at `from`.
Tilt tilt(const Board& board, Marbles from, Direction direction);

/// A shortest winning sequence of any length, or nothing if the board cannot be won.
std::optional<std::vector<Direction>> shortest_sequence(const Board& board);

/// The length of a shortest winning sequence, or `kImpossible`.
int fewest_tilts(const Board& board);

/// The number a right program prints first, for a board that needs `fewest` tilts.
constexpr int expected_number(int fewest, Variant variant) {
  if (variant == Variant::kUnbounded) return fewest;
  const bool in_time = fewest != kImpossible && fewest <= kTiltLimit;
  if (variant == Variant::kPossible) return in_time ? 1 : 0;
  return in_time ? fewest : kImpossible;
}

}  // namespace tiltjudge

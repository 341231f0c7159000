#include "tiltjudge/reference.h"

#include <algorithm>
#include <bitset>

namespace tiltjudge {
namespace {

/// One cell's move, in the order of `Direction`.
constexpr std::array<Cell, 4> kSteps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

/// Rolls `marble` until a wall or `other` stops it or it drops. Returns whether `other` stopped it.
inline bool roll(const Board& board, Cell& marble, Cell other, Cell step) {
  while (marble != board.hole) {
    const Cell next{marble.row + step.row, marble.col + step.col};
    if (board.is_wall(next)) return false;
    if (next == other && other != board.hole) return true;  // A dropped marble blocks nothing.
    marble = next;
  }
  return false;
}

/// The marble in front rolls first, which ends the same as both rolling at once.
inline Tilt roll_both(const Board& board, Marbles from, Direction direction) {
  const Cell step = kSteps[static_cast<int>(direction)];
  auto [red, blue] = from;
  const bool red_in_front = (red.row - blue.row) * step.row + (red.col - blue.col) * step.col > 0;
  bool collided = false;
  if (red_in_front) {
    roll(board, red, blue, step);
    collided = roll(board, blue, red, step);
  } else {
    roll(board, blue, red, step);
    collided = roll(board, red, blue, step);
  }
  return {{red, blue}, red == board.hole, blue == board.hole, collided};
}

struct Visit {
  Marbles marbles;
  int previous;  ///< Index of the visit this one was reached from; -1 for the start.
  Direction by;
};

/// Breadth-first search over (red, blue). On success the last visit is the win.
bool search(const Board& board, std::vector<Visit>& visits) {
  std::bitset<64 * 64> seen;
  const auto key = [](Marbles at) { return interior_index(at.red) * 64 + interior_index(at.blue); };
  visits.assign(1, {{board.red, board.blue}, -1, {}});
  seen[key(visits[0].marbles)] = true;
  for (int index = 0; index < std::ssize(visits); ++index) {
    for (const Direction direction : kDirections) {
      const Tilt result = roll_both(board, visits[index].marbles, direction);
      if (result.loses() || seen[key(result.marbles)]) continue;
      seen[key(result.marbles)] = true;
      visits.push_back({result.marbles, index, direction});
      if (result.wins()) return true;
    }
  }
  return false;
}

}  // namespace

Tilt tilt(const Board& board, Marbles from, Direction direction) {
  return roll_both(board, from, direction);
}

std::optional<std::vector<Direction>> shortest_sequence(const Board& board) {
  std::vector<Visit> visits;
  if (!search(board, visits)) return std::nullopt;
  std::vector<Direction> sequence;
  for (Visit visit = visits.back(); visit.previous >= 0; visit = visits[visit.previous]) {
    sequence.push_back(visit.by);
  }
  std::reverse(sequence.begin(), sequence.end());
  return sequence;
}

int fewest_tilts(const Board& board) {
  thread_local std::vector<Visit> visits;  // Kept: growing it costs as much as a small search.
  if (!search(board, visits)) return kImpossible;
  int tilts = 0;
  for (int index = visits.back().previous; index >= 0; index = visits[index].previous) ++tilts;
  return tilts;
}

}  // namespace tiltjudge

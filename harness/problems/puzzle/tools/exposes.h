// Whether a board exposes a built-in solver, for the tools, tests and benchmarks that count
// catches.
#pragma once

#include <algorithm>

#include "candidates/solver.h"
#include "harness/problems/puzzle/search/case.h"

namespace tiltjudge {

/// Whether the last of `letters`, and no earlier one, wins.
inline bool letters_win(const Board& board, std::string_view letters) {
  Tilt now{{board.red, board.blue}};
  for (const char symbol : letters) {
    const auto* const direction = std::ranges::find(kDirections, symbol, letter);
    if (direction == kDirections.end() || now.red_dropped || now.blue_dropped) return false;
    now = tilt(board, now.marbles, *direction);
  }
  return now.wins();
}

inline bool exposes(const Case& item, const Solver& solver, Variant variant) {
  const int expected = expected_number(item.fewest, variant);
  if (solver.number(item.board, variant) != expected) return true;
  if (variant != Variant::kPath || expected == kImpossible) return false;
  const std::string letters = solver.solve(item.board, kTiltLimit).letters;
  return std::ssize(letters) != expected || !letters_win(item.board, letters);
}

}  // namespace tiltjudge

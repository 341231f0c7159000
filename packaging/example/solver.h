// The solver under test. It borrows the tilt, and searches level by level.
#pragma once

#include <tiltjudge/reference.h>

#include <set>

inline int solve(const tiltjudge::Board& board) {
  std::set<tiltjudge::Marbles> level{{board.red, board.blue}};
  for (int tilts = 1; tilts <= 10; ++tilts) {
    std::set<tiltjudge::Marbles> next;
    for (const tiltjudge::Marbles from : level) {
      for (const tiltjudge::Direction direction : tiltjudge::kDirections) {
        const tiltjudge::Tilt result = tilt(board, from, direction);
        if (result.wins()) return tilts;
        if (!result.loses() && result.marbles != from) next.insert(result.marbles);
      }
    }
    level.swap(next);
  }
  return -1;
}

// The subject as its own witness: its answer for a position should be one more than its best answer
// a tilt away. Where that breaks while all that follows is right, it goes wrong in a tilt.
#pragma once

#include "harness/problems/puzzle/diagnosis/interview.h"

namespace tiltjudge {

/// Where a wrong answer arises: the subject is wrong from a position, and right a tilt later.
struct Breach {
  std::string letters;  ///< From the start of the board to that position.
  Board position;
  /// The tilt of a shortest win that it does not find. There is none if it claims too good a win,
  /// and then it is right after each of the four.
  std::optional<Direction> missed = {};
  bool claims_one_tilt = false;  ///< It takes one of the four for a win.
};

/// Moves the marbles and asks again, on a dozen boards or so.
std::optional<Breach> find_breach(const Reply& reply, Interview& interview);

/// Whether it reports no win, or a longer one, where there is one in time.
bool misses_win(const Reply& reply, Variant variant);

Tilt first_tilt(const Board& board, Direction direction);

}  // namespace tiltjudge

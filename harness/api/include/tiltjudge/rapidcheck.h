// Aimed boards for RapidCheck properties of your own solver:
//
//   rc::check([](const tiltjudge::Board& board) {
//     RC_ASSERT(my_solver(board) == tiltjudge::fewest_tilts(board));
//   });
#pragma once

#include <rapidcheck.h>

#include "tiltjudge/board.h"
#include "tiltjudge/reference.h"

namespace tiltjudge {

/// Boards from the fuzzer's aims for `variant`, whatever RapidCheck's size is. They shrink to valid
/// boards with fewer rows, columns or walls.
rc::Gen<Board> aimed_boards(Variant variant = Variant::kCount);

/// How RapidCheck prints a counterexample: as the text a solution reads, on lines of its own.
void showValue(const Board& board, std::ostream& out);

}  // namespace tiltjudge

template <>
struct rc::Arbitrary<tiltjudge::Board> {
  static Gen<tiltjudge::Board> arbitrary() { return tiltjudge::aimed_boards(); }
};

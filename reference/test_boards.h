// Plain random boards for properties of the rules, made without the fuzzer, which relies on them.
#pragma once

#include <rapidcheck.h>

#include "tiltjudge/reference.h"

namespace tiltjudge::testing {

/// `inRange` alone grows with the size, and would seldom reach its upper end.
inline int any_of(int least, int most) {
  return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

inline Board any_board() {
  return *rc::gen::suchThat(rc::gen::exec([] {
                              Board board;
                              board.rows = any_of(kMinSide, kMaxSide);
                              board.cols = any_of(board.rows == kMinSide ? 5 : 4, kMaxSide);
                              const auto any_cell = [&] {
                                return Cell{any_of(1, board.rows - 2), any_of(1, board.cols - 2)};
                              };
                              for (int walls = any_of(0, board.interior_area() / 3); walls > 0;
                                   --walls)
                                board.set_wall(any_cell());
                              for (Cell* piece : {&board.hole, &board.red, &board.blue}) {
                                *piece = any_cell();
                                board.set_wall(*piece, false);
                              }
                              return board;
                            }),
                            is_valid);
}

inline Direction any_direction() { return kDirections[any_of(0, 3)]; }

}  // namespace tiltjudge::testing

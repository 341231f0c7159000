// A board with its answer, and a hash for sets of boards.
#pragma once

#include <cstddef>
#include <cstdint>

#include "tiltjudge/reference.h"

namespace tiltjudge {

struct Case {
  Board board;
  /// Fewest tilts with no limit, or `kImpossible`. It may come from a faster search than the
  /// reference's, so it can acquit a solution but never convict one.
  int fewest = kImpossible;
};

inline Case solved(const Board& board) { return {board, fewest_tilts(board)}; }

struct BoardHash {
  std::size_t operator()(const Board& board) const {
    std::uint64_t rest = board.rows * 16 + board.cols;
    for (const Cell cell : {board.hole, board.red, board.blue})
      rest = rest << 6 | interior_index(cell);
    const std::uint64_t mixed = (board.walls ^ board.walls >> 31) * 0x9E3779B97F4A7C15 + rest;
    const std::uint64_t spread = (mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9;
    return spread ^ spread >> 32;
  }
};

}  // namespace tiltjudge

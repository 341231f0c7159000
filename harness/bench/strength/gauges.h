// Things that a solution may count and wrongly take to be bounded. They were written after the
// extreme boards were fixed, and must not be used to tune them.
#pragma once

#include <span>

#include "harness/problems/puzzle/search/maze.h"

namespace tiltjudge {

/// What a search carries along with a position.
struct Trip {
  int reading = 0;
  int streak = 0;
  Spots marks = 0;
};

/// One tilt, as a gauge sees it.
struct Tilting {
  const Board& board;
  const Maze& maze;
  Move move;

  Geometry geometry() const { return {maze, move}; }
};

struct Gauge {
  const char* name;
  /// Whether the table of quantities has this one, though perhaps counted a little differently.
  bool listed;
  /// One of these two is set.
  int (*of_board)(const Board&) = nullptr;
  void (*advance)(const Tilting&, Trip&) = nullptr;
};

std::span<const Gauge> all_gauges();

}  // namespace tiltjudge

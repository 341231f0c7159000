#include "harness/problems/puzzle/search/maze.h"

#include <cstdlib>

namespace tiltjudge {
namespace {

int cells_between(int from, int to, Direction direction) {
  return std::abs(is_horizontal(direction) ? to % 8 - from % 8 : to / 8 - from / 8);
}

}  // namespace

Maze::Maze(const Board& board)
    : hole_(interior_index(board.hole)), floor_(interior_of(board) & ~board.walls & ~only(hole_)) {
  stops_[hole_].fill(hole_);
  // Each sweep starts at the side that the marble rolls toward, where the stops are known.
  for_each_spot(floor_, [this](int spot) {
    find_stops(spot, Direction::kLeft, spot % 8 == 0);
    find_stops(spot, Direction::kUp, spot / 8 == 0);
  });
  for (Spots left = floor_; left != 0;) {
    const int spot = std::bit_width(left) - 1;
    left ^= only(spot);
    find_stops(spot, Direction::kRight, spot % 8 == 7);
    find_stops(spot, Direction::kDown, spot / 8 == 7);
  }
}

inline void Maze::find_stops(int spot, Direction direction, bool at_edge) {
  const int next = (spot + stride(direction)) & (kSpots - 1);
  const int rolls = int{!at_edge} & static_cast<int>((floor_ | only(hole_)) >> next);
  stops_[spot][index_of(direction)] = spot + rolls * (stop(next, direction) - spot);
}

Geometry::Geometry(const Maze& maze, const Move& move)
    : red_roll(cells_between(move.from.red, move.to.red, move.direction)),
      blue_roll(cells_between(move.from.blue, move.to.blue, move.direction)),
      red_drops(move.to.red == maze.hole()),
      blue_drops(move.to.blue == maze.hole()),
      collides(!red_drops && maze.stop(move.from.red, move.direction) ==
                                 maze.stop(move.from.blue, move.direction)),
      in_line(is_horizontal(move.direction) ? move.from.red / 8 == move.from.blue / 8
                                            : move.from.red % 8 == move.from.blue % 8),
      red_leads(in_line && red_is_ahead(move.from, move.direction)),
      gap(in_line ? cells_between(move.from.red, move.from.blue, move.direction) - 1 : 0) {}

}  // namespace tiltjudge

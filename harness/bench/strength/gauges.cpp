#include "harness/bench/strength/gauges.h"

#include <algorithm>
#include <cstdlib>

#include "harness/problems/puzzle/search/walks.h"

namespace tiltjudge {
namespace {

int blue_walk(const Board& board) {
  return walking_distance(open_spots(board), start_of(board).blue, interior_index(board.hole));
}

int walk_between_marbles(const Board& board) {
  return walking_distance(open_spots(board), start_of(board).red, start_of(board).blue);
}

int walls_with_border(const Board& board) {
  return board.rows * board.cols - std::popcount(open_spots(board));
}

/// As if blue were not there.
void red_free_roll(const Tilting& tilt, Trip& trip) {
  const Spot from = tilt.move.from.red;
  trip.reading += straight_distance(from, tilt.maze.stop(from, tilt.move.direction));
}

void blue_roll(const Tilting& tilt, Trip& trip) { trip.reading += tilt.geometry().blue_roll; }

/// The passes of a loop that moves both marbles a cell at a time.
void loop_passes(const Tilting& tilt, Trip& trip) {
  trip.reading += 1 + std::max(tilt.geometry().red_roll, tilt.geometry().blue_roll);
}

void both_fall(const Tilting& tilt, Trip& trip) {
  if (tilt.move.direction != Direction::kDown) return;
  trip.reading += tilt.geometry().red_roll + tilt.geometry().blue_roll;
}

void bumps(const Tilting& tilt, Trip& trip) { trip.reading += int{tilt.geometry().collides}; }

void red_waits(const Tilting& tilt, Trip& trip) {
  trip.streak = tilt.move.from.red == tilt.move.to.red ? trip.streak + 1 : 0;
  trip.reading = std::max(trip.reading, trip.streak);
}

void red_paints(const Tilting& tilt, Trip& trip) {
  for (int at = tilt.move.from.red; at != tilt.move.to.red; at += stride(tilt.move.direction)) {
    trip.marks |= only(at);
  }
  trip.reading = std::popcount(trip.marks);
}

int row_segments(const Board& board) {
  const Spots open = open_spots(board);
  return std::popcount(open & ~shifted(open, Direction::kRight));
}

int lone_walls(const Board& board) { return std::popcount(board.walls & ~beside(board.walls)); }

int walls_between_red_and_hole(const Board& board) {
  const int red = start_of(board).red;
  const int hole = interior_index(board.hole);
  int count = 0;
  for_each_spot(board.walls, [&](int spot) {
    const int by_way_of = straight_distance(red, spot) + straight_distance(spot, hole);
    count += int{by_way_of == straight_distance(red, hole)};
  });
  return count;
}

int cells_out_of_reach(const Board& board) {
  const Spots open = open_spots(board);
  return std::popcount(open & ~region_of(open, start_of(board).red).spots);
}

void squared_rolls(const Tilting& tilt, Trip& trip) {
  trip.reading += tilt.geometry().red_roll * tilt.geometry().red_roll;
}

void roll_differences(const Tilting& tilt, Trip& trip) {
  trip.reading += std::abs(tilt.geometry().red_roll - tilt.geometry().blue_roll);
}

void both_paint(const Tilting& tilt, Trip& trip) {
  for (int at = tilt.move.from.blue; at != tilt.move.to.blue; at += stride(tilt.move.direction)) {
    trip.marks |= only(at);
  }
  red_paints(tilt, trip);
}

void order_swaps(const Tilting& tilt, Trip& trip) {
  const auto [from, direction, to] = tilt.move;
  trip.reading += int{(from.red < from.blue) != (to.red < to.blue)};
}

void red_in_line_with_hole(const Tilting& tilt, Trip& trip) {
  const Cell red = cell_at(tilt.move.from.red);
  trip.reading += int{red.row == tilt.board.hole.row || red.col == tilt.board.hole.col};
}

void gaps_closed(const Tilting& tilt, Trip& trip) {
  if (tilt.geometry().collides) trip.reading += tilt.geometry().gap;
}

void red_on_blue_rests(const Tilting& tilt, Trip& trip) {
  trip.marks |= only(tilt.move.from.blue);
  trip.reading += int{(trip.marks & only(tilt.move.to.red)) != 0};
}

void row_sum(const Tilting& tilt, Trip& trip) {
  trip.reading += cell_at(tilt.move.to.red).row + cell_at(tilt.move.to.blue).row;
}

constexpr std::array kGauges{
    Gauge{"blue's walk to the hole", true, blue_walk},
    Gauge{"walk between the marbles", true, walk_between_marbles},
    Gauge{"walls with the border", true, walls_with_border},
    Gauge{"red's unhindered rolls", true, nullptr, red_free_roll},
    Gauge{"blue's rolls", true, nullptr, blue_roll},
    Gauge{"passes of the rolling loop", true, nullptr, loop_passes},
    Gauge{"cells fallen by both", true, nullptr, both_fall},
    Gauge{"collisions", true, nullptr, bumps},
    Gauge{"red's longest wait", true, nullptr, red_waits},
    Gauge{"cells left by red", true, nullptr, red_paints},
    Gauge{"segments of rows", false, row_segments},
    Gauge{"lone walls", false, lone_walls},
    Gauge{"walls between red and the hole", false, walls_between_red_and_hole},
    Gauge{"cells out of red's reach", false, cells_out_of_reach},
    Gauge{"red's squared rolls", false, nullptr, squared_rolls},
    Gauge{"differences of the rolls", false, nullptr, roll_differences},
    Gauge{"cells left by either", false, nullptr, both_paint},
    Gauge{"swaps in reading order", false, nullptr, order_swaps},
    Gauge{"red in line with the hole", false, nullptr, red_in_line_with_hole},
    Gauge{"gaps closed by collisions", false, nullptr, gaps_closed},
    Gauge{"red where blue has rested", false, nullptr, red_on_blue_rests},
    Gauge{"sum of the rows rested in", false, nullptr, row_sum},
};

}  // namespace

std::span<const Gauge> all_gauges() { return kGauges; }

}  // namespace tiltjudge

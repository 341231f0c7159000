// Iterative deepening on a grid of characters. Both marbles creep a cell at a time until neither
// can move, so nothing here decides which of them leads.
#include <algorithm>

#include "candidates/solver.h"

namespace tiltjudge::correct {
namespace {

struct Grid {
  std::array<char, kMaxSide * kMaxSide> cells{};
  int red = 0;  ///< An index into `cells`, or `kGone`.
  int blue = 0;
};

constexpr int kGone = -1;

struct Slope {
  int offset;
  char letter;
};

constexpr std::array<Slope, 4> kSlopes{{{-kMaxSide, 'U'}, {1, 'R'}, {kMaxSide, 'D'}, {-1, 'L'}}};

Grid draw(const Board& board) {
  Grid grid;
  for (int index = 0; index < std::ssize(grid.cells); ++index) {
    grid.cells[index] = board.at({index / kMaxSide, index % kMaxSide});
    if (grid.cells[index] == 'R') grid.red = index;
    if (grid.cells[index] == 'B') grid.blue = index;
  }
  return grid;
}

/// Moves a marble by one cell, if it can move.
bool creep(Grid& grid, int& marble, int offset) {
  if (marble == kGone) return false;
  char& ahead = grid.cells[marble + offset];
  if (ahead != '.' && ahead != 'O') return false;
  if (ahead == '.') ahead = grid.cells[marble];
  grid.cells[marble] = '.';
  marble = ahead == 'O' ? kGone : marble + offset;
  return true;
}

Grid tilted(Grid grid, int offset) {
  while (creep(grid, grid.red, offset) || creep(grid, grid.blue, offset)) {
  }
  return grid;
}

class Round {
 public:
  /// Whether red can drop within `tilts_left`; if so `letters` holds the way, last tilt first.
  bool wins(const Grid& grid, int tilts_left) {
    if (grid.blue == kGone) return false;
    if (grid.red == kGone) return true;
    std::uint8_t& tried_with = most_tilts_tried_[grid.red][grid.blue];
    if (tried_with > tilts_left) return false;
    if (tried_with == 0) ++positions;
    tried_with = tilts_left + 1;
    return tilts_left > 0 && std::any_of(kSlopes.begin(), kSlopes.end(), [&](Slope slope) {
             if (!wins(tilted(grid, slope.offset), tilts_left - 1)) return false;
             letters += slope.letter;
             return true;
           });
  }

  std::string letters;
  int positions = 0;

 private:
  std::uint8_t most_tilts_tried_[kMaxSide * kMaxSide][kMaxSide * kMaxSide] = {};
};

Answer solve(const Board& board, int limit) {
  const Grid start = draw(board);
  for (int depth = 1, positions = 1; depth <= limit; ++depth) {
    Round round;
    if (round.wins(start, depth)) return {depth, {round.letters.rbegin(), round.letters.rend()}};
    if (round.positions == positions) break;  // One more tilt reached nothing new.
    positions = round.positions;
  }
  return {};
}

}  // namespace

Solver deepening() {
  return {.name = "deepening",
          .description = "Iterative deepening that moves the marbles on a grid of characters.",
          .variants = {Variant::kCount, Variant::kPossible, Variant::kPath},
          .solve = solve};
}

}  // namespace tiltjudge::correct

// Breadth-first search with a four-dimensional visited table. Blue rolls first, and a collision
// is settled from the direction and from where the marbles started.
#include <optional>
#include <queue>

#include "candidates/solver.h"

namespace tiltjudge::correct {
namespace {

struct State {
  Cell red;
  Cell blue;
  int count;
  std::optional<Direction> last;
};

Cell neighbour(Cell cell, Direction direction) {
  switch (direction) {
    case Direction::kLeft:
      return {cell.row, cell.col - 1};
    case Direction::kRight:
      return {cell.row, cell.col + 1};
    case Direction::kUp:
      return {cell.row - 1, cell.col};
    case Direction::kDown:
      break;
  }
  return {cell.row + 1, cell.col};
}

/// Where a lone marble comes to rest, or nothing if it drops.
std::optional<Cell> slide(const Board& board, Cell marble, Direction direction) {
  for (Cell next = neighbour(marble, direction); board.at(next) != '#';
       next = neighbour(next, direction)) {
    if (board.at(next) == 'O') return std::nullopt;
    marble = next;
  }
  return marble;
}

void settle_collision(const State& from, Direction direction, Cell& red, Cell& blue) {
  switch (direction) {
    case Direction::kLeft:
      ++(from.red.col > from.blue.col ? red : blue).col;
      break;
    case Direction::kRight:
      --(from.red.col < from.blue.col ? red : blue).col;
      break;
    case Direction::kUp:
      ++(from.red.row > from.blue.row ? red : blue).row;
      break;
    case Direction::kDown:
      --(from.red.row < from.blue.row ? red : blue).row;
      break;
  }
}

Answer solve(const Board& board, int limit) {
  bool visited[kMaxSide][kMaxSide][kMaxSide][kMaxSide] = {};
  std::queue<State> queue;
  const auto visit = [&](const State& state) {
    bool& seen = visited[state.red.row][state.red.col][state.blue.row][state.blue.col];
    if (!seen) queue.push(state);
    seen = true;
  };
  for (visit({board.red, board.blue, 0, std::nullopt}); !queue.empty(); queue.pop()) {
    const State from = queue.front();
    for (const Direction direction : kDirections) {
      const int count = from.count + (direction != from.last ? 1 : 0);
      if (count > limit) continue;
      std::optional<Cell> blue = slide(board, from.blue, direction);
      if (!blue) continue;
      std::optional<Cell> red = slide(board, from.red, direction);
      if (!red) return {count};
      if (*red == *blue) settle_collision(from, direction, *red, *blue);
      visit({*red, *blue, count, direction});
    }
  }
  return {};
}

}  // namespace

Solver table_bfs() {
  return {.name = "table-bfs",
          .description = "Breadth-first search with a four-dimensional table; blue rolls first.",
          .variants = {Variant::kCount, Variant::kPossible, Variant::kUnbounded},
          .solve = solve};
}

}  // namespace tiltjudge::correct

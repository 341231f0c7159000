// Search backward from the winning positions, which answers every placement of the marbles in a
// maze at once. It never tilts: it asks where marbles at rest can have come from.
#include <bit>

#include "candidates/solver.h"

namespace tiltjudge::correct {
namespace {

using Cells = std::uint64_t;

/// From a cell's index to the next one's, in the order of `Direction`.
constexpr std::array<int, 4> kOffsets{-1, 1, -8, 8};

constexpr Cells only(int cell) { return Cells{1} << cell; }

template <typename Visit>
void for_each_cell(Cells cells, Visit visit) {
  for (; cells != 0; cells &= cells - 1) visit(std::countr_zero(cells));
}

class Maze {
 public:
  bool is_of(const Board& board) const {
    return board.walls == maze_.walls && board.hole == maze_.hole && board.rows == maze_.rows &&
           board.cols == maze_.cols;
  }

  void solve(const Board& board) {
    maze_ = board;
    survey();
    answered_.fill(0);
    queue_.clear();
    for (int way = 0; way < 4; ++way) {
      const Cells doomed = behind_[way][interior_index(board.hole)];
      for_each_cell(doomed, [&](int red) { reach(red, floor_ & ~doomed, {1, way, {}}); });
    }
    for (std::size_t head = 0; head < queue_.size(); ++head) {
      for (int way = 0; way < 4; ++way) untilt(queue_[head], way);
    }
  }

  Answer answer(Cell red, Cell blue, int limit) const {
    Pair at{interior_index(red), interior_index(blue)};
    if ((answered_[at.red] & only(at.blue)) == 0 || plans_[at.red][at.blue].tilts > limit)
      return {};
    Answer answer{plans_[at.red][at.blue].tilts};
    for (int step = 0; step < answer.tilts; ++step) {
      const Plan& plan = plans_[at.red][at.blue];
      answer.letters += letter(kDirections[plan.way]);
      at = plan.then;
    }
    return answer;
  }

 private:
  struct Pair {
    int red;
    int blue;
  };

  struct Plan {
    int tilts;
    int way;
    Pair then;
  };

  void survey() {
    floor_ = 0;
    against_wall_.fill(0);
    for (int cell = 0; cell < 64; ++cell) {
      const Cell place{cell / 8 + 1, cell % 8 + 1};
      if (maze_.is_wall(place)) continue;
      if (place != maze_.hole) floor_ |= only(cell);
      for (int way = 0; way < 4; ++way) survey(place, way);
    }
  }

  void survey(Cell place, int way) {
    const int rows = kOffsets[way] / 8;
    const int cols = kOffsets[way] % 8;
    const int cell = interior_index(place);
    if (maze_.is_wall({place.row + rows, place.col + cols})) against_wall_[way] |= only(cell);
    behind_[way][cell] = 0;
    for (Cell from{place.row - rows, place.col - cols}; !maze_.is_wall(from) && from != maze_.hole;
         from = {from.row - rows, from.col - cols}) {
      behind_[way][cell] |= only(interior_index(from));
    }
  }

  /// Reaches every position that a tilt toward `way` turns into `rest`.
  void untilt(Pair rest, int way) {
    const bool red_held = (against_wall_[way] & only(rest.red)) != 0;
    const bool blue_held = (against_wall_[way] & only(rest.blue)) != 0;
    const Plan plan{plans_[rest.red][rest.blue].tilts + 1, way, rest};
    const auto& behind = behind_[way];
    const Cells reds = behind[rest.red] | only(rest.red);
    const Cells blues = behind[rest.blue] | only(rest.blue);
    if (red_held && blue_held) {
      for_each_cell(reds, [&](int red) { reach(red, blues, plan); });
    } else if (red_held && rest.blue + kOffsets[way] == rest.red) {
      for_each_cell(reds, [&](int red) { reach(red, behind[red], plan); });
    } else if (blue_held && rest.red + kOffsets[way] == rest.blue) {
      for_each_cell(reds, [&](int red) { reach(red, blues & ~behind[red] & ~only(red), plan); });
    }
  }

  void reach(int red, Cells blues, const Plan& plan) {
    for_each_cell(blues & ~answered_[red], [&](int blue) {
      plans_[red][blue] = plan;
      queue_.push_back({red, blue});
    });
    answered_[red] |= blues;
  }

  Board maze_;
  Cells floor_ = 0;
  std::array<Cells, 4> against_wall_{};
  std::array<std::array<Cells, 64>, 4> behind_{};  ///< Whence a marble rolls freely to each cell.
  std::array<Cells, 64> answered_{};               ///< For each red cell, the blue cells.
  std::vector<std::array<Plan, 64>> plans_{64};
  std::vector<Pair> queue_;
};

Answer solve(const Board& board, int limit) {
  thread_local Maze maze;
  if (!maze.is_of(board)) maze.solve(board);
  return maze.answer(board.red, board.blue, limit);
}

}  // namespace

Solver backward() {
  using enum Variant;
  return {.name = "backward",
          .description = "Search back from the wins, answering every placement of a maze at once.",
          .variants = {kCount, kPossible, kPath, kUnbounded},
          .solve = solve};
}

}  // namespace tiltjudge::correct

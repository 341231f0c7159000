// Depth-first search with reverse pruning: no tilt follows itself or its opposite.
//
// Repeating a tilt changes nothing. The opposite tilt does not go back to where the marbles were,
// as is often claimed; it ends where the opposite alone would have, so the first tilt was wasted.
#include "candidates/solver.h"

namespace tiltjudge::correct {
namespace {

struct Heading {
  int rows;
  int cols;
  char letter;
};

constexpr std::array<Heading, 4> kHeadings{{{-1, 0, 'U'}, {1, 0, 'D'}, {0, -1, 'L'}, {0, 1, 'R'}}};

class Search {
 public:
  Search(const Board& board, int limit) : board_(board), longest_useful_(limit) {}

  Answer run() {
    descend(board_.red, board_.blue, {0, 0, ' '});
    return best_;
  }

 private:
  /// Rolls a marble as if the other were absent, and returns how far it went.
  int roll_alone(Cell& marble, Heading heading) const {
    int distance = 0;
    while (marble != board_.hole &&
           !board_.is_wall({marble.row + heading.rows, marble.col + heading.cols})) {
      marble = {marble.row + heading.rows, marble.col + heading.cols};
      ++distance;
    }
    return distance;
  }

  void descend(Cell red, Cell blue, Heading previous) {
    for (const Heading heading : kHeadings) {
      if (std::ssize(letters_) >= longest_useful_) return;
      const bool same_axis = heading.rows * previous.rows + heading.cols * previous.cols != 0;
      if (same_axis) continue;
      letters_.push_back(heading.letter);
      try_tilt(red, blue, heading);
      letters_.pop_back();
    }
  }

  void try_tilt(Cell red, Cell blue, Heading heading) {
    const Marbles before{red, blue};
    const int red_distance = roll_alone(red, heading);
    const int blue_distance = roll_alone(blue, heading);
    if (blue == board_.hole) return;
    if (red == board_.hole) {
      best_ = {static_cast<int>(letters_.size()), letters_};
      longest_useful_ = best_.tilts - 1;
      return;
    }
    if (red == blue) {
      Cell& behind = red_distance > blue_distance ? red : blue;
      behind = {behind.row - heading.rows, behind.col - heading.cols};
    }
    if (Marbles{red, blue} != before) descend(red, blue, heading);
  }

  const Board& board_;
  int longest_useful_;
  std::string letters_;
  Answer best_;
};

}  // namespace

Solver dfs() {
  return {.name = "dfs",
          .description = "Depth-first search that never follows a tilt by itself or its opposite.",
          .variants = {Variant::kCount, Variant::kPossible, Variant::kPath},
          .solve = [](const Board& board, int limit) { return Search(board, limit).run(); }};
}

}  // namespace tiltjudge::correct

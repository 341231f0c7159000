// The sets whose boards each push one measure as far as it goes.
#include <fmt/format.h>

#include <algorithm>

#include "harness/problems/puzzle/search/placements.h"
#include "harness/problems/puzzle/search/search.h"
#include "harness/problems/puzzle/tools/anneal.h"
#include "harness/problems/puzzle/tools/finders.h"

namespace tiltjudge {
namespace {

struct Goal {
  const char* name;
  double (*measure)(const Search&);
  double temperature;
};

/// A board with the wrong kind of answer keeps some score, so that annealing can pass through it.
double discounted(std::size_t value, bool wanted) { return double(value) * (wanted ? 1 : 0.7); }

double found_before_timely_win(const Search& search) {
  return search.wins_in_time() ? double(search.found().size())
                               : discounted(search.within(kTiltLimit - 1).size(), false);
}

double found_within_limit(const Search& search) {
  return discounted(search.within(kTiltLimit).size(), !search.wins_in_time());
}

double found_before_any_win(const Search& search) {
  return discounted(search.found().size(), search.fewest() != kImpossible);
}

double found_in_all(const Search& search) { return double(search.found().size()); }

double frontier_before_timely_win(const Search& search) {
  return discounted(search.widest_frontier(kTiltLimit - 1), search.wins_in_time());
}

double frontier_before_any_win(const Search& search) {
  return discounted(search.widest_frontier(kAnyLength), search.fewest() != kImpossible);
}

/// A search that keeps no visited set is slowest where no tilt loses and few change nothing.
double work_without_visited_set(const Search& search) {
  return std::log2(search.sequences_tried()) * 20 + (search.fewest() == kTiltLimit ? 5 : 0);
}

constexpr std::array kLargeGoals{
    Goal{"positions before a win within the limit", found_before_timely_win, 12},
    Goal{"positions within the limit", found_within_limit, 12},
    Goal{"positions before any win", found_before_any_win, 18},
    Goal{"positions in all", found_in_all, 18},
    Goal{"frontier before a win within the limit", frontier_before_timely_win, 4},
    Goal{"frontier before any win", frontier_before_any_win, 4},
    Goal{"work without a visited set", work_without_visited_set, 2},
};

using Score = std::function<double(const Board&)>;

Score score_of(const Goal& goal) {
  return [&goal](const Board& board) { return goal.measure(Search(board)); };
}

/// The best `kept` boards of a contest, the best first. After each heat the worse half drop out and
/// the others anneal on, since where a run ends depends greatly on where it starts.
std::vector<Board> best_of(Annealing annealing, Shape shape, int entrants, std::size_t kept,
                           RandomSource& random) {
  std::vector<Board> boards(entrants);
  for (Board& board : boards) board = random_board(shape, 3, random);
  while (boards.size() > kept) {
    for (Board& board : boards) board = annealing.run(board, random);
    std::ranges::stable_sort(boards, std::greater{}, annealing.score);
    boards.resize(std::max(kept, boards.size() / 2));
    annealing.steps *= 2;
  }
  return boards;
}

int longest_answer(const Board& board) { return Placements(board).longest(); }

/// Tries every maze. Only one hole of each set of mirror images is needed.
Board longest_of_all(Shape shape, RandomSource& random) {
  Board board = random_board(shape, 0, random);
  std::pair best{0, board};
  for_each_spot(interior_of(board), [&](int hole) {
    board.hole = cell_at(hole);
    if (board.hole.row * 2 >= shape.rows || board.hole.col * 2 >= shape.cols) return;
    const Spots others = interior_of(board) & ~only(hole);
    board.walls = others;
    do {
      if (const int longest = longest_answer(board); longest > best.first) best = {longest, board};
      board.walls = (board.walls - 1) & others;
    } while (board.walls != others);
  });
  return best.second;
}

std::vector<Board> longest_of(Shape shape, int effort, RandomSource& random) {
  constexpr int kExhaustiveArea = 18;
  const bool largest = shape == kLargestShape;
  const int area = shape.interior_area();
  const Annealing annealing{longest_answer, effort * area * (largest ? 4 : 1) / 4,
                            0.6 + area / 40.0};
  std::vector<Board> boards =
      best_of(annealing, shape, largest ? 96 : 20, largest ? 12 : 5, random);
  if (area <= kExhaustiveArea) boards.front() = longest_of_all(shape, random);
  for (Board& board : boards) {
    const Placements placements(board);
    if (placements.longest() > 0) board = placements.pick(placements.longest(), random).board;
  }
  return boards;
}

}  // namespace

std::vector<Board> find_large(int effort) {
  constexpr std::size_t kPerGoal = 4;
  // The goals take turns, so that any few boards in a row hold every kind of extreme.
  std::vector<Board> set(kPerGoal * kLargeGoals.size());
  for (std::size_t index = 0; index < kLargeGoals.size(); ++index) {
    const Goal& goal = kLargeGoals[index];
    RandomSource random(index);
    const Annealing annealing{score_of(goal), 50 * effort, goal.temperature};
    const std::vector<Board> boards = best_of(annealing, kLargestShape, 64, kPerGoal, random);
    for (std::size_t rank = 0; rank < kPerGoal; ++rank) {
      set[rank * kLargeGoals.size() + index] = boards[rank];
    }
    fmt::print("{}: {:.0f} to {:.0f}\n", goal.name, annealing.score(boards.back()),
               annealing.score(boards.front()));
  }
  return set;
}

std::vector<Board> find_records(int effort) {
  std::vector<Board> set;
  for (const Shape shape : all_shapes()) {
    if (shape.rows > shape.cols) continue;
    RandomSource random(shape.rows, shape.cols);
    const std::vector<Board> longest = longest_of(shape, effort, random);
    set.insert(set.end(), longest.begin(), longest.end());
    fmt::print("{}x{}: {} tilts\n", shape.rows, shape.cols, Search(longest.front()).fewest());
    for (const Goal& goal : std::span(kLargeGoals).first(3)) {
      const Annealing annealing{score_of(goal), effort * shape.interior_area(),
                                goal.temperature * shape.interior_area() / kSpots};
      set.push_back(best_of(annealing, shape, 4, 1, random).front());
    }
  }
  return set;
}

}  // namespace tiltjudge

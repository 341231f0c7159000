#include "harness/bench/strength/shrinking.h"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "harness/bench/strength/streams.h"
#include "harness/problems/puzzle/generate/enumerate.h"
#include "harness/problems/puzzle/search/search.h"
#include "harness/problems/puzzle/shrink/shrinker.h"

namespace tiltjudge {
namespace {

constexpr int kSeeds = 3;
/// As many boards as a slow solution has time for.
constexpr std::size_t kEarly = 300;

struct Outcome {
  int area = 0;
  int early_area = 0;
  std::size_t tried = 0;
  double seconds = 0;
};

Outcome shrink_from(const Case& failing, const Fault& fault) {
  Outcome outcome{.early_area = failing.board.interior_area()};
  ShrinkOptions options;
  options.on_progress = [&](const Board& smallest, std::size_t tried) {
    if (tried <= kEarly) outcome.early_area = smallest.interior_area();
  };
  const std::clock_t start = std::clock();
  const Shrunk shrunk =
      shrink_board(failing, std::bind_front(&Fault::first_failure, &fault), options);
  outcome.seconds = double(std::clock() - start) / CLOCKS_PER_SEC;
  outcome.area = shrunk.smallest.board.interior_area();
  outcome.tried = shrunk.tried;
  return outcome;
}

std::vector<Outcome> shrink_each_seed(const Fault& fault) {
  std::vector<Outcome> outcomes;
  for (int seed = 1; seed <= kSeeds; ++seed) {
    const auto cases = aimed_opening(seed, fault.variant);
    if (const auto index = fault.first_failure(cases)) {
      outcomes.push_back(shrink_from(cases[*index], fault));
    }
  }
  return outcomes;
}

/// The least interior of a failing board, given one of `known` cells, if the search settles it.
std::optional<int> least_area(const Fault& fault, int known, int most_cells) {
  for (const Shape shape : all_shapes()) {
    if (shape.interior_area() >= known) return known;
    if (shape.interior_area() > most_cells) break;
    for (std::uint64_t number = count_boards(shape); number-- > 0;) {
      if (fault.fails(quickly_solved(numbered_board(shape, number)))) return shape.interior_area();
    }
  }
  return std::nullopt;
}

struct Totals {
  int shrinks = 0;
  int smallest = 0;
  double ratios = 0;
  double early_ratios = 0;
  double seconds = 0;
  std::size_t most_tried = 0;

  void add(const Outcome& outcome, int least) {
    ++shrinks;
    smallest += outcome.area == least ? 1 : 0;
    ratios += double(outcome.area) / least;
    early_ratios += double(outcome.early_area) / least;
    seconds += outcome.seconds;
    most_tried = std::max(most_tried, outcome.tried);
  }

  void print() const {
    fmt::print("{} shrinks of faults whose smallest board is known; {} end that small\n", shrinks,
               smallest);
    fmt::print("interior over the least: {:.3f} on average, {:.2f} after {} boards\n",
               ratios / shrinks, early_ratios / shrinks, kEarly);
    fmt::print("at most {} boards tried; {:.3f} s of CPU on average, the solver's included\n",
               most_tried, seconds / shrinks);
  }
};

}  // namespace

void print_shrink_ratios(std::span<const Fault> faults, int most_cells) {
  Totals totals;
  for (const Fault& fault : faults) {
    const std::vector<Outcome> outcomes = shrink_each_seed(fault);
    if (outcomes.empty()) continue;
    const auto [best, worst] = std::ranges::minmax(outcomes, {}, &Outcome::area);
    const std::optional<int> least = least_area(fault, best.area, most_cells);
    if (least != worst.area) {
      fmt::print("  {}: {}: {} to {} cells, least {}\n", fault.family, fault.name, best.area,
                 worst.area, least ? std::to_string(*least) : "unknown");
    }
    if (!least) continue;
    for (const Outcome& outcome : outcomes) totals.add(outcome, *least);
  }
  totals.print();
}

}  // namespace tiltjudge

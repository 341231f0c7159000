// Faults that give up where a gauge reaches a bound. Each gauge is annealed here for itself, so
// that the bounds do not depend on what the aims can reach.
#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <limits>
#include <set>

#include "harness/bench/strength/fault.h"
#include "harness/bench/strength/gauges.h"
#include "harness/problems/puzzle/tools/anneal.h"

namespace tiltjudge {
namespace {

struct Arrival {
  int fewest = kImpossible;
  int reading = 0;  ///< At the win.
};

/// A breadth-first search that drops whatever reads `bound` or more.
struct BoundedSearch {
  const Gauge* gauge;
  Variant variant;
  int bound = std::numeric_limits<int>::max();

  Arrival run(const Board& board) const;

  bool fails(const Case& item) const {
    return expected_number(run(item.board).fewest, variant) !=
           expected_number(item.fewest, variant);
  }

  BoundedSearch with_bound(int lower) const { return {gauge, variant, lower}; }
};

Arrival BoundedSearch::run(const Board& board) const {
  struct Node {
    Position at;
    int depth;
    Trip trip;
  };
  static std::array<Node, kPositions> queue;
  const int limit = variant == Variant::kUnbounded ? kPositions : kTiltLimit;
  const Maze maze(board);
  queue[0] = {start_of(board), 0, {gauge->of_board != nullptr ? gauge->of_board(board) : 0}};
  std::bitset<kPositions> seen;
  seen.set(start_of(board).key());
  for (int head = 0, tail = 1; head < tail && queue[head].depth < limit; ++head) {
    const Node from = queue[head];
    for (const Direction direction : kDirections) {
      Node next{maze.tilt(from.at, direction), from.depth + 1, from.trip};
      if (next.at.blue == maze.hole() || seen[next.at.key()]) continue;
      if (gauge->advance != nullptr)
        gauge->advance({board, maze, {from.at, direction, next.at}}, next.trip);
      if (next.trip.reading >= bound) continue;
      if (maze.is_won(next.at)) return {next.depth, next.trip.reading};
      seen.set(next.at.key());
      queue[tail++] = next;
    }
  }
  return {};
}

/// The reading at the win, or less if a bound there would not change the answer.
double strain(const BoundedSearch& search, const Board& board) {
  const Arrival arrival = search.run(board);
  if (arrival.fewest == kImpossible) return -1;
  const bool exposed = search.with_bound(arrival.reading).fails({board, arrival.fewest});
  return (arrival.reading + arrival.fewest / 100.0) * (exposed ? 1 : 0.7);
}

Board most_strained(const BoundedSearch& search) {
  RandomSource random(0);
  Annealing annealing{std::bind_front(strain, search), 20'000, 0.5};
  std::vector<Board> boards;
  for (int run = 0; run < 4; ++run) {
    boards.push_back(annealing.run(random_board(kLargestShape, 3, random), random));
    annealing.temperature = 0.2 + std::max(0.0, annealing.score(boards.back())) / 50;
  }
  return std::ranges::max(boards, {}, annealing.score);
}

void add_bounds(const BoundedSearch& search, const char* variant, std::vector<Fault>& faults) {
  const Case witness = solved(most_strained(search));
  const int highest = search.run(witness.board).reading;
  std::set<int> bounds;
  for (const int percent : {100, 90, 80, 70, 60}) {
    const BoundedSearch faulty = search.with_bound((highest * percent + 99) / 100);
    if (!bounds.insert(faulty.bound).second) continue;
    faults.push_back({fmt::format("{:>3}% of the highest", percent),
                      fmt::format("{} {}, {}", search.gauge->name, faulty.bound, variant),
                      search.variant, std::bind_front(&BoundedSearch::fails, faulty), witness});
  }
}

}  // namespace

std::vector<Fault> bound_faults(bool listed) {
  std::vector<Fault> faults;
  for (const Gauge& gauge : all_gauges()) {
    if (gauge.listed != listed) continue;
    add_bounds({&gauge, Variant::kCount}, "count", faults);
    add_bounds({&gauge, Variant::kPossible}, "possible", faults);
    add_bounds({&gauge, Variant::kUnbounded}, "unbounded", faults);
  }
  std::ranges::stable_sort(faults, {}, &Fault::family);
  return faults;
}

}  // namespace tiltjudge

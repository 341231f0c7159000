// The sets whose boards cover, between them, thousands of small things that a fault may depend
// on. Each board is annealed to add as much as it can to what the others cover.
#include <fmt/format.h>

#include <algorithm>

#include "harness/problems/puzzle/search/placements.h"
#include "harness/problems/puzzle/tools/anneal.h"
#include "harness/problems/puzzle/tools/coverage_targets.h"
#include "harness/problems/puzzle/tools/finders.h"

namespace tiltjudge {
namespace {

class Coverage {
 public:
  void add(const std::vector<Target>& targets, int times) {
    for (const Target target : targets) boards_with_[target.index()] += times;
  }

  /// The worth of those `targets` that no board has yet, each counted once.
  double gain(const std::vector<Target>& targets) {
    ++visit_;
    double total = 0;
    for (const Target target : targets) {
      if (boards_with_[target.index()] != 0) continue;
      if (std::exchange(last_visit_[target.index()], visit_) != visit_) total += target.worth();
    }
    return total;
  }

  void print() const {
    for (std::size_t kind = 0; kind < kTargetKinds.size(); ++kind) {
      const auto boards = std::span(boards_with_).subspan(kind * kTargetsPerKind, kTargetsPerKind);
      const auto covered = std::ranges::count_if(boards, [](int count) { return count > 0; });
      if (covered > 0) fmt::print("{}: {}\n", kTargetKinds[kind].name, covered);
    }
  }

 private:
  std::vector<int> boards_with_ = std::vector<int>(kTargetKinds.size() * kTargetsPerKind);
  std::vector<std::uint64_t> last_visit_ = std::vector<std::uint64_t>(boards_with_.size());
  std::uint64_t visit_ = 0;
};

/// Most nudges spoil the answer, so some are followed by placing the marbles anew.
Board nudged_toward_limit(const Board& board, RandomSource& random) {
  const Board next = nudged(board, random.between(1, 2), random);
  if (!random.one_in(4)) return next;
  const Placements placements(next, kTiltLimit);
  return placements.has(kTiltLimit) ? placements.pick(kTiltLimit, random).board : next;
}

using TargetsOf = std::vector<Target> (*)(const Board&);

/// The first pass is greedy. Later ones anneal each board again for what it alone covers.
std::vector<Board> find_covering(std::size_t size, TargetsOf targets_of, Annealing annealing) {
  constexpr int kPasses = 4;
  RandomSource random(size);
  Coverage coverage;
  annealing.score = [&](const Board& board) { return coverage.gain(targets_of(board)); };
  std::vector<Board> covering(size);
  for (int pass = 0; pass < kPasses; ++pass) {
    for (Board& board : covering) {
      if (pass > 0) coverage.add(targets_of(board), -1);
      board = annealing.run(pass > 0 ? board : random_board(kLargestShape, 3, random), random);
      coverage.add(targets_of(board), 1);
    }
  }
  coverage.print();
  return covering;
}

}  // namespace

std::vector<Board> find_brittle(int effort) {
  return find_covering(240, needed_targets, {{}, 150 * effort, 5, nudged_toward_limit});
}

std::vector<Board> find_tempting(int effort) {
  return find_covering(32, tempting_targets, {{}, 200 * effort, 12});
}

}  // namespace tiltjudge

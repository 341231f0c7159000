// The shelves whose boards cover, between them, thousands of small things that a fault may depend
// on. Each board is annealed to add as much as it can to what the others cover.
#include <fmt/core.h>

#include <algorithm>

#include "harness/boards/placements.h"
#include "harness/boards/tools/anneal.h"
#include "harness/boards/tools/marks.h"
#include "harness/boards/tools/shelves.h"

namespace tiltjudge {
namespace {

class Coverage {
 public:
  void add(const std::vector<Mark>& marks, int times) {
    for (const Mark mark : marks) boards_with_[mark.index()] += times;
  }

  /// The worth of those `marks` that no board has yet, each counted once.
  double gain(const std::vector<Mark>& marks) {
    ++visit_;
    double total = 0;
    for (const Mark mark : marks) {
      if (boards_with_[mark.index()] != 0) continue;
      if (std::exchange(last_visit_[mark.index()], visit_) != visit_) total += mark.worth();
    }
    return total;
  }

  void print() const {
    for (std::size_t kind = 0; kind < kMarkKinds.size(); ++kind) {
      const auto boards = std::span(boards_with_).subspan(kind * kMarksPerKind, kMarksPerKind);
      const auto covered = std::ranges::count_if(boards, [](int count) { return count > 0; });
      if (covered > 0) fmt::print("{}: {}\n", kMarkKinds[kind].name, covered);
    }
  }

 private:
  std::vector<int> boards_with_ = std::vector<int>(kMarkKinds.size() * kMarksPerKind);
  std::vector<std::uint64_t> last_visit_ = std::vector<std::uint64_t>(boards_with_.size());
  std::uint64_t visit_ = 0;
};

/// Most nudges spoil the answer, so some are followed by placing the marbles anew.
Board nudged_toward_limit(const Board& board, Dice& dice) {
  const Board next = nudged(board, dice.between(1, 2), dice);
  if (!dice.one_in(4)) return next;
  const Placements placements(next, kTiltLimit);
  return placements.has(kTiltLimit) ? placements.pick(kTiltLimit, dice).board : next;
}

using MarksOf = std::vector<Mark> (*)(const Board&);

/// The first pass is greedy. Later ones anneal each board again for what it alone covers.
std::vector<Board> find_tour(std::size_t size, MarksOf marks_of, Annealing annealing) {
  constexpr int kPasses = 4;
  Dice dice(size);
  Coverage coverage;
  annealing.score = [&](const Board& board) { return coverage.gain(marks_of(board)); };
  std::vector<Board> tour(size);
  for (int pass = 0; pass < kPasses; ++pass) {
    for (Board& board : tour) {
      if (pass > 0) coverage.add(marks_of(board), -1);
      board = annealing.run(pass > 0 ? board : random_board(kLargestShape, 3, dice), dice);
      coverage.add(marks_of(board), 1);
    }
  }
  coverage.print();
  return tour;
}

}  // namespace

std::vector<Board> find_brittle(int effort) {
  return find_tour(240, needed_marks, {{}, 150 * effort, 5, nudged_toward_limit});
}

std::vector<Board> find_tempting(int effort) {
  return find_tour(32, tempting_marks, {{}, 200 * effort, 12});
}

}  // namespace tiltjudge

#include "harness/problems/puzzle/shrink/shrink_candidates.h"

#include <algorithm>

#include "harness/problems/puzzle/generate/enumerate.h"
#include "harness/problems/puzzle/generate/hard_boards.h"
#include "harness/problems/puzzle/generate/reach.h"
#include "harness/problems/puzzle/search/search.h"

namespace tiltjudge {
namespace {

/// Shapes of at most this interior have few enough boards to try them all.
constexpr int kTinyArea = 5;
/// Failures that guesses are drawn from: the latest, which are the smallest.
constexpr std::size_t kRemembered = 8;

}  // namespace

ShrinkCandidates::ShrinkCandidates(const Case& failing)
    : random_(BoardHash{}(failing.board)), failures_{failing} {}

void ShrinkCandidates::learn(const Case& failing) { failures_.push_back(failing); }

const Case& ShrinkCandidates::recent_failure() {
  return random_.pick(std::span(failures_).last(std::min(failures_.size(), kRemembered)));
}

std::vector<Case> ShrinkCandidates::of_shape(Shape shape, int count) {
  std::vector<Case> cases;
  if (shape.interior_area() <= kTinyArea) {
    add_next_in_order(shape, count, cases);
    return cases;
  }
  for (int made = 0; made < count; made += 4) {
    add_same_answer(shape, cases);
    if (count > 1) add_relative(shape, cases);
    if (count > 2) add_record(shape, cases);
  }
  return cases;
}

std::vector<Case> ShrinkCandidates::neighbours(int count) {
  std::vector<Case> cases;
  for (; count > 0; --count) {
    const Board board = recent_failure().board;
    cases.push_back(quickly_solved(nudged(board, random_.between(1, 2), random_)));
  }
  return cases;
}

bool ShrinkCandidates::exhausted(const Case& item) const {
  return std::ranges::all_of(all_shapes(), [&](Shape shape) {
    return shape.interior_area() >= item.board.interior_area() ||
           (shape.interior_area() <= kTinyArea &&
            progress_[shape.rows][shape.cols].enumerated == count_boards(shape));
  });
}

/// A prime stride visits every number once, and spreads the first few.
void ShrinkCandidates::add_next_in_order(Shape shape, int count, std::vector<Case>& cases) {
  constexpr std::uint64_t kStride = 101;
  const std::uint64_t total = count_boards(shape);
  std::uint64_t& next = progress_[shape.rows][shape.cols].enumerated;
  for (; count > 0 && next < total; --count) {
    cases.push_back(quickly_solved(numbered_board(shape, next++ * kStride % total)));
  }
}

/// For faults that need a long answer or a large search.
void ShrinkCandidates::add_record(Shape shape, std::vector<Case>& cases) {
  const BoardSet& records = hard_boards().records_of(shape);
  const std::size_t number = progress_[shape.rows][shape.cols].records++;
  const Board board = turned_to(records[number % records.size()].board, shape, random_);
  const int nudges = number < 2 * records.size() ? 0 : random_.between(0, 2);
  cases.push_back(quickly_solved(nudged(board, nudges, random_)));
}

void ShrinkCandidates::add_same_answer(Shape shape, std::vector<Case>& cases) {
  const int longest = hard_boards().longest_answer(shape);
  const int answer =
      random_.one_in(3) ? random_.between(1, longest) : std::min(recent_failure().fewest, longest);
  cases.push_back(maze_reaching(shape, answer, random_).pick(answer, random_));
}

void ShrinkCandidates::add_relative(Shape shape, std::vector<Case>& cases) {
  const Case& failing = recent_failure();
  if (failing.board.rows < shape.rows || failing.board.cols < shape.cols) {
    add_same_answer(shape, cases);
    return;
  }
  const Board board = nudged(cut_to(failing.board, shape, random_), random_.below(3), random_);
  cases.push_back(quickly_solved(board));
  if (const auto placed = placed_for(board, failing.fewest, random_)) cases.push_back(*placed);
}

}  // namespace tiltjudge

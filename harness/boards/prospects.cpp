#include "harness/boards/prospects.h"

#include <algorithm>

#include "harness/boards/atlas.h"
#include "harness/boards/enumerate.h"
#include "harness/boards/reach.h"
#include "harness/boards/search.h"

namespace tiltjudge {
namespace {

/// Shapes of at most this interior have few enough boards to try them all.
constexpr int kTinyArea = 5;
/// Failures that guesses are drawn from: the latest, which are the smallest.
constexpr std::size_t kRemembered = 8;

}  // namespace

Prospects::Prospects(const Case& failing) : dice_(BoardHash{}(failing.board)), failures_{failing} {}

void Prospects::learn(const Case& failing) { failures_.push_back(failing); }

const Case& Prospects::recent_failure() {
  return dice_.pick(std::span(failures_).last(std::min(failures_.size(), kRemembered)));
}

std::vector<Case> Prospects::of_shape(Shape shape, int count) {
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

std::vector<Case> Prospects::neighbours(int count) {
  std::vector<Case> cases;
  for (; count > 0; --count) {
    const Board board = recent_failure().board;
    cases.push_back(quickly_solved(nudged(board, dice_.between(1, 2), dice_)));
  }
  return cases;
}

bool Prospects::exhausted(const Case& item) const {
  return std::ranges::all_of(all_shapes(), [&](Shape shape) {
    return shape.interior_area() >= item.board.interior_area() ||
           (shape.interior_area() <= kTinyArea &&
            progress_[shape.rows][shape.cols].enumerated == count_boards(shape));
  });
}

/// A prime stride visits every number once, and spreads the first few.
void Prospects::add_next_in_order(Shape shape, int count, std::vector<Case>& cases) {
  constexpr std::uint64_t kStride = 101;
  const std::uint64_t total = count_boards(shape);
  std::uint64_t& next = progress_[shape.rows][shape.cols].enumerated;
  for (; count > 0 && next < total; --count) {
    cases.push_back(quickly_solved(numbered_board(shape, next++ * kStride % total)));
  }
}

/// For faults that need a long answer or a large search.
void Prospects::add_record(Shape shape, std::vector<Case>& cases) {
  const Shelf& records = atlas().records_of(shape);
  const std::size_t number = progress_[shape.rows][shape.cols].records++;
  const Board board = turned_to(records[number % records.size()].board, shape, dice_);
  const int nudges = number < 2 * records.size() ? 0 : dice_.between(0, 2);
  cases.push_back(quickly_solved(nudged(board, nudges, dice_)));
}

void Prospects::add_same_answer(Shape shape, std::vector<Case>& cases) {
  const int longest = atlas().longest_answer(shape);
  const int answer =
      dice_.one_in(3) ? dice_.between(1, longest) : std::min(recent_failure().fewest, longest);
  cases.push_back(maze_reaching(shape, answer, dice_).pick(answer, dice_));
}

void Prospects::add_relative(Shape shape, std::vector<Case>& cases) {
  const Case& failing = recent_failure();
  if (failing.board.rows < shape.rows || failing.board.cols < shape.cols) {
    add_same_answer(shape, cases);
    return;
  }
  const Board board = nudged(cut_to(failing.board, shape, dice_), dice_.below(3), dice_);
  cases.push_back(quickly_solved(board));
  if (const auto placed = placed_for(board, failing.fewest, dice_)) cases.push_back(*placed);
}

}  // namespace tiltjudge

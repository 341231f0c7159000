#include "harness/problems/puzzle/generate/simpler_boards.h"

#include <rapidcheck/seq/Create.h>
#include <rapidcheck/shrinkable/Create.h>

#include <algorithm>
#include <tuple>

#include "harness/problems/puzzle/search/edits.h"
#include "harness/problems/puzzle/search/search.h"

namespace tiltjudge {
namespace {

/// The boards that lack one row or one column.
std::vector<Board> without_a_line(const Board& board) {
  std::vector<Board> boards;
  for (int line = kMaxSide - 2; line >= 1; --line) {
    for (const auto& cut : {line <= board.rows - 2 ? without_row(board, line) : std::nullopt,
                            line <= board.cols - 2 ? without_column(board, line) : std::nullopt}) {
      if (cut) boards.push_back(*cut);
    }
  }
  return boards;
}

/// Drops line after line for as long as the answer stays. The smallest board comes first.
std::vector<Board> with_same_answer(Case item) {
  std::vector<Board> chain;
  while (true) {
    const std::vector<Board> cuts = without_a_line(item.board);
    const auto kept =
        std::ranges::find(cuts, item.fewest, [](const Board& cut) { return Search(cut).fewest(); });
    if (kept == cuts.end()) return chain;
    item.board = *kept;
    chain.insert(chain.begin(), *kept);
  }
}

std::vector<Case> simpler_cases(const Case& item) {
  const Board& board = item.board;
  std::vector<Board> boards = with_same_answer(item);
  std::ranges::copy(without_a_line(board), std::back_inserter(boards));
  for (const Move& move : Search(board).shortest_moves()) {
    if (move.from != start_of(board)) boards.push_back(with_start(board, move.from));
  }
  for_each_spot(board.walls, [&](int spot) { boards.emplace_back(board).walls ^= only(spot); });
  std::vector<Case> cases(boards.size());
  std::ranges::transform(boards, cases.begin(), quickly_solved);
  return cases;
}

auto complexity(const Case& item) {
  return std::tuple(item.board.interior_area(), std::popcount(item.board.walls), item.fewest);
}

}  // namespace

bool is_simpler(const Case& one, const Case& other) { return complexity(one) < complexity(other); }

rc::Shrinkable<Case> shrinkable(const Case& item) {
  return rc::shrinkable::shrinkRecur(
      item, [](const Case& larger) { return rc::seq::fromContainer(simpler_cases(larger)); });
}

}  // namespace tiltjudge

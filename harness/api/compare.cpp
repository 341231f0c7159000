#include "tiltjudge/compare.h"

#include <algorithm>

#include "harness/problems/puzzle/generate/portfolio.h"
#include "harness/problems/puzzle/generate/stored.h"
#include "harness/problems/puzzle/shrink/shrinker.h"

namespace tiltjudge {
namespace {

std::string answer_of(const SolverFunction& solver, const Board& board) try {
  return std::to_string(solver(board));
} catch (const std::exception& error) {
  return std::string("an exception: ") + error.what();
}

}  // namespace

std::optional<Disagreement> find_disagreement(const SolverFunction& solver,
                                              const CompareOptions& options) {
  const auto answers = [&](const Board& board) {
    return Disagreement{board, expected_number(fewest_tilts(board), options.variant),
                        answer_of(solver, board)};
  };
  const auto first_failure = [&](std::span<const Case> cases) -> std::optional<std::size_t> {
    for (std::size_t index = 0; index < cases.size(); ++index) {
      const auto [board, expected, actual] = answers(cases[index].board);
      if (actual != std::to_string(expected)) return index;
    }
    return std::nullopt;
  };
  std::vector<Case> cases;
  for (const StoredCase& stored : stored_cases()) cases.push_back(stored.item);
  for (std::uint64_t fuzzed = 0;; fuzzed += cases.size()) {
    if (const auto index = first_failure(cases))
      return answers(shrink_board(cases[*index], first_failure).smallest.board);
    if (fuzzed >= options.boards) return std::nullopt;
    cases = aimed_block(options.seed, options.variant, fuzzed / kBlockSize);
    cases.resize(std::min<std::uint64_t>(cases.size(), options.boards - fuzzed));
  }
}

}  // namespace tiltjudge

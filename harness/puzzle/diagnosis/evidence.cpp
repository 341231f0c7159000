#include "harness/puzzle/diagnosis/evidence.h"

#include <set>

#include "harness/puzzle/boards.h"
#include "harness/puzzle/generate/portfolio.h"

namespace tiltjudge {
namespace {

constexpr double kFuzzingSeconds = 0.8;
constexpr double kEditingSeconds = 0.3;
constexpr std::size_t kEnoughFailing = 40;
constexpr std::size_t kEnoughBoards = 2 * kBlockSize;
constexpr std::size_t kMostBoards = 64 * kBlockSize;
/// A slow solution gets extra time for this many boards, without which nothing can be said.
constexpr std::size_t kLeastBoards = 24;
constexpr double kExtraSeconds = 3;
constexpr std::size_t kMostFailingKept = 160;
constexpr std::size_t kMostPassingKept = 1500;

/// Returns how many of `batch` were run.
std::size_t observe(Batch batch, Executor& executor, Verdict verdict, Sample& sample) {
  const std::span<const Case> cases = cases_of(batch);
  const Screening screening = executor.screen(batch);
  auto miss = screening.misses.begin();
  for (std::size_t index = 0; index < screening.ran; ++index) {
    if (miss == screening.misses.end() || miss->index != index) {
      if (sample.passed++ < kMostPassingKept) sample.passing.push_back(cases[index]);
      continue;
    }
    if (miss->failure.verdict == verdict && sample.failed++ < kMostFailingKept) {
      sample.failing.push_back({cases[index], verdict, miss->failure.output});
    }
    ++miss;
  }
  return screening.ran;
}

Sample fuzz(Executor& executor, Verdict verdict, std::uint64_t seed, Variant variant) {
  const Budget budget = executor.budget(kFuzzingSeconds);
  const Budget extended = executor.budget(kExtraSeconds);
  Sample sample;
  std::optional<Boards> block;
  for (std::size_t ran = 0;
       ran < kMostBoards && (ran < kEnoughBoards || sample.failed < kEnoughFailing);) {
    if ((ran < kLeastBoards ? extended : budget).is_spent()) break;
    if (ran % kBlockSize == 0) block.emplace(aimed_block(seed, variant, ran / kBlockSize), variant);
    ran += observe(Batch(*block).slice(ran % kBlockSize), executor, verdict, sample);
  }
  return sample;
}

/// Every way to move one marble or to add or remove one wall.
void add_edits(const Board& board, std::set<Board>& seen, std::vector<Case>& edits) {
  for (int index = 0; index < board.interior_area(); ++index) {
    const Cell cell{index / (board.cols - 2) + 1, index % (board.cols - 2) + 1};
    std::array edited{board, board, board};
    edited[0].red = cell;
    edited[1].blue = cell;
    edited[2].set_wall(cell, !board.is_wall(cell));
    for (const Board& edit : edited) {
      if (is_valid(edit) && seen.insert(edit).second) edits.push_back(solved(edit));
    }
  }
}

/// Edits of the smallest board tell mistakes apart that all fail alike on hard boards.
void add_neighbours(const Counterexample& example, Executor& executor, Variant variant,
                    Sample& sample) {
  std::vector<Board> centres{case_of(example.failure.input).board};
  if (sample.failed < kEnoughFailing / 2) {
    centres.push_back(case_of(example.found).board);
    for (const FailingCase& failure : sample.failing) centres.push_back(failure.item.board);
  }
  std::set<Board> seen(centres.begin(), centres.end());
  std::vector<Case> edits;
  for (const Board& centre : centres) add_edits(centre, seen, edits);
  const Boards boards(edits, variant);
  const Budget budget = executor.budget(kEditingSeconds);
  Sample near;
  for (std::size_t ran = 0;
       ran < edits.size() && near.failed < kEnoughFailing && !budget.is_spent();) {
    ran += observe(Batch(boards).slice(ran), executor, example.failure.verdict, near);
  }
  sample.failing.insert(sample.failing.end(), near.failing.begin(), near.failing.end());
  sample.passing.insert(sample.passing.end(), near.passing.begin(), near.passing.end());
  sample.failed += near.failed;
  sample.passed += near.passed;
}

}  // namespace

Evidence gather_evidence(const Counterexample& example, Executor& executor, std::uint64_t seed,
                         Variant variant) {
  // Another stream than the run's, whose start the solution is known to pass.
  Evidence evidence{variant, fuzz(executor, example.failure.verdict, ~seed, variant)};
  evidence.all = evidence.fuzzed;
  add_neighbours(example, executor, variant, evidence.all);
  evidence.all.failing.push_back(
      {case_of(example.failure.input), example.failure.verdict, example.failure.output});
  ++evidence.all.failed;
  return evidence;
}

}  // namespace tiltjudge

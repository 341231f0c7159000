// More boards, run after a failure, that the diagnosis reasons from.
#pragma once
#include "harness/judge/executor.h"
#include "harness/puzzle/search/case.h"

namespace tiltjudge {

/// A board, and what the subject made of it.
struct FailingCase {
  Case item;
  Verdict verdict;
  std::string output;
};

/// Boards that were run. Only so many are kept, so each list stands for its total.
struct Sample {
  std::vector<FailingCase> failing;
  std::vector<Case> passing;
  std::size_t failed = 0;
  std::size_t passed = 0;
};

struct Evidence {
  Variant variant = Variant::kCount;
  /// From the fuzzer's stream, so unrelated to each other: fit to count what they share.
  Sample fuzzed = {};
  /// The same and small edits of failing boards: fit to compare answers on.
  Sample all = {};
};

/// Takes about a second at most. Only failures with the verdict of `example` count as failing.
Evidence gather_evidence(const Counterexample& example, Executor& executor, std::uint64_t seed,
                         Variant variant);

}  // namespace tiltjudge

#include "harness/judge/shrink_failure.h"

namespace tiltjudge {
namespace {

constexpr double kCostlyShrinkSeconds = 4;
constexpr int kMostRepeats = 8;
constexpr double kRepeatSeconds = 0.3;

/// Replaces `smallest` if the input whose index it returns is simpler.
std::optional<std::size_t> first_failure(Batch batch, Failure& smallest, const Problem& problem,
                                         Executor& executor, const Budget& budget) {
  for (std::size_t done = 0; done < batch.size() && !budget.is_spent();) {
    const Screening screening = executor.screen(batch.slice(done));
    const auto miss = std::ranges::find(screening.misses, smallest.verdict,
                                        [](const Miss& each) { return each.failure.verdict; });
    if (miss == screening.misses.end()) {
      done += screening.ran;
      continue;
    }
    done += miss->index;
    // A failing input that is no simpler only guides the search, so it needs no fresh run.
    if (!problem.is_simpler(miss->failure.input, smallest.input)) return done;
    if (auto failure = executor.repeat(miss->failure)) {
      smallest = std::move(*failure);
      return done;
    }
    ++done;  // The rest is screened anew, as the mode may have been dropped.
  }
  return std::nullopt;
}

void count_recurrences(Counterexample& example, Executor& executor) {
  const Budget budget = executor.budget(kRepeatSeconds);
  for (int repeat = 0; repeat < kMostRepeats && (repeat < 2 || !budget.is_spent()); ++repeat) {
    if (executor.run_fresh(example.failure.input)) ++example.fresh_failures;
    ++example.fresh_runs;
  }
}

}  // namespace

void shrink_failure(Counterexample& example, const Problem& problem, Executor& executor,
                    double seconds, const ShrinkProgress& on_progress) {
  const bool costly = is_costly(example.failure.verdict);
  const Budget budget = executor.budget(costly ? std::min(seconds, kCostlyShrinkSeconds) : seconds);
  const ShrinkTrial trial{
      [&](Batch batch) { return first_failure(batch, example.failure, problem, executor, budget); },
      [&] { return budget.is_spent(); }, on_progress};
  example.minimal = problem.shrink(example.found, trial);
  if (!costly) count_recurrences(example, executor);
}

}  // namespace tiltjudge

#include "harness/judge/reduce.h"

#include "harness/boards/shrink.h"
#include "harness/boards/shrinks.h"
#include "harness/judge/confirm.h"

namespace tiltjudge {
namespace {

constexpr double kShrinkSeconds = 10;
constexpr double kCostlyShrinkSeconds = 4;
constexpr int kMostRepeats = 8;
constexpr double kRepeatSeconds = 0.3;

struct OutOfTime {};

std::optional<std::size_t> first_failure(std::span<const Case> cases, Counterexample& example,
                                         Player& player, const Budget& budget) {
  const Verdict verdict = example.failure.verdict;
  for (std::size_t done = 0; done < cases.size();) {
    if (budget.is_spent()) throw OutOfTime{};
    Screening screening = player.screen(cases.subspan(done));
    for (const auto& [index, suspicion] : screening.misses) {
      if (suspicion.verdict != verdict) continue;
      // A failing board that is no simpler only guides the search, so it needs no fresh run.
      if (!is_simpler(suspicion.item, example.failure.item)) return done + index;
      const auto failure = player.run_fresh(suspicion.item.board, verdict == Verdict::kTimeLimit);
      if (failure && failure->verdict == verdict) {
        example.failure = *failure;
        return done + index;
      }
      if (!is_costly(verdict) && player.distrust_screening()) {
        screening.ran = index + 1;
        break;
      }
    }
    done += screening.ran;
  }
  return std::nullopt;
}

void count_recurrences(Counterexample& example, Player& player, const Traffic& traffic) {
  const Budget budget(traffic, kRepeatSeconds);
  for (int repeat = 0; repeat < kMostRepeats && (repeat < 2 || !budget.is_spent()); ++repeat) {
    if (player.run_fresh(example.failure.item.board, false)) ++example.fresh_failures;
    ++example.fresh_runs;
  }
}

}  // namespace

void reduce(Counterexample& example, Player& player, const Traffic& traffic,
            const ShrinkProgress& on_progress) {
  const bool costly = is_costly(example.failure.verdict);
  const Budget budget(traffic, costly ? kCostlyShrinkSeconds : kShrinkSeconds);
  const Case start = example.failure.item;
  const auto still_fails = [&](std::span<const Case> cases) {
    return first_failure(cases, example, player, budget);
  };
  try {
    // The budget is kept here, where time spent waiting for other solutions is known.
    example.minimal =
        shrink(start, still_fails, {.seconds = 1e9, .on_progress = on_progress}).minimal;
  } catch (const OutOfTime&) {
    example.minimal = false;
  }
  if (!costly) count_recurrences(example, player, traffic);
}

}  // namespace tiltjudge

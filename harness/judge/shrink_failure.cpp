#include "harness/judge/shrink_failure.h"

#include <utility>

namespace tiltjudge {
namespace {

/// Shrinking a runaway takes this share of the time limit, within these seconds.
constexpr double kRunawayShare = 0.4;
constexpr double kLeastRunawaySeconds = 0.4;
constexpr double kMostRunawaySeconds = 3;
constexpr double kLullSeconds = 0.15;
constexpr int kMostRepeats = 8;
constexpr double kRepeatSeconds = 0.1;

double shrinking_seconds(Verdict verdict, double time_limit, double seconds) {
  if (!is_costly(verdict)) return seconds;
  return std::min(
      seconds, std::clamp(kRunawayShare * time_limit, kLeastRunawaySeconds, kMostRunawaySeconds));
}

/// An ordinary failure is confirmed at every step. For a runaway that would take a limit each, so
/// a run that is cut off counts as failing, and only the end of the search is confirmed.
class Shrinking {
 public:
  Shrinking(Counterexample& example, const Problem& problem, Executor& executor, double seconds,
            const ShrinkWatcher& watcher)
      : example_(example),
        verdict_(example.failure.verdict),
        problem_(problem),
        executor_(executor),
        watcher_(watcher),
        budget_(executor.budget(shrinking_seconds(verdict_, executor.time_limit(), seconds))) {}

  bool run() {
    const ShrinkTrial trial{[&](Batch batch) { return first_failure(batch); },
                            [&] { return budget_.is_spent(); },
                            [&](const std::string& smallest, std::size_t tried) {
                              watcher_.on_progress(smallest, tried, budget_.seconds_left());
                            },
                            [&] { return cpu_since_gain_; }};
    const bool is_minimal = problem_.shrink(example_.found, trial);
    const bool was_stopped = !is_minimal && budget_.is_spent();
    const bool is_confirmed = confirm_last_steps();
    example_.minimal = is_confirmed && is_minimal;
    return is_confirmed && !was_stopped;
  }

 private:
  bool is_alike(const Failure& failure) const {
    return failure.verdict == verdict_ || (is_runaway(verdict_) && failure.was_cut_off);
  }

  std::optional<std::size_t> first_failure(Batch batch) {
    for (std::size_t done = 0; done < batch.size() && !budget_.is_spent();) {
      notice_lull();
      const Screening screening = executor_.screen(batch.slice(done));
      cpu_since_gain_ += screening.cpu_seconds;
      const auto miss = std::ranges::find_if(
          screening.misses, [&](const Miss& each) { return is_alike(each.failure); });
      if (miss == screening.misses.end()) {
        done += screening.ran;
        continue;
      }
      done += miss->index;
      if (take(miss->failure)) return done;
      ++done;  // The rest is screened anew, as the mode may have been dropped.
    }
    return std::nullopt;
  }

  /// False if `suspicion` was a false alarm.
  bool take(const Failure& suspicion) {
    const std::string& smallest =
        unconfirmed_.empty() ? example_.failure.input : unconfirmed_.back();
    if (!problem_.is_credible(suspicion.input, verdict_ == Verdict::kWrongAnswer)) return false;
    // A failing input that is no simpler only guides the search, so it needs no fresh run.
    if (!problem_.is_simpler(suspicion.input, smallest)) return true;
    cpu_since_gain_ = 0;
    if (is_runaway(verdict_)) {
      unconfirmed_.push_back(suspicion.input);
      return true;
    }
    std::optional<Failure> failure = executor_.repeat(suspicion);
    if (!failure) return false;
    example_.failure = std::move(*failure);
    since_change_ = {};
    return true;
  }

  void notice_lull() {
    if (!is_runaway(verdict_) && since_change_.seconds() > kLullSeconds &&
        !std::exchange(had_lull_, true))
      watcher_.on_lull();
  }

  /// Goes back along the steps until one holds under the full limit. True if the last one does.
  bool confirm_last_steps() {
    const Budget budget = executor_.budget(executor_.time_limit());
    for (auto step = unconfirmed_.rbegin(); step != unconfirmed_.rend() && !budget.is_spent();
         ++step) {
      watcher_.on_long_wait();
      std::optional<Failure> failure = executor_.run_fresh(*step);
      if (!failure || failure->verdict != verdict_) continue;
      example_.failure = std::move(*failure);
      return step == unconfirmed_.rbegin();
    }
    return unconfirmed_.empty();
  }

  Counterexample& example_;
  const Verdict verdict_;
  const Problem& problem_;
  Executor& executor_;
  const ShrinkWatcher& watcher_;
  const Budget budget_;
  std::vector<std::string> unconfirmed_;  ///< Each is simpler than the one before.
  Stopwatch since_change_;
  double cpu_since_gain_ = 0;
  bool had_lull_ = false;
};

}  // namespace

bool shrink_failure(Counterexample& example, const Problem& problem, Executor& executor,
                    double seconds, const ShrinkWatcher& watcher) {
  return Shrinking(example, problem, executor, seconds, watcher).run();
}

void count_recurrences(Counterexample& example, Executor& executor) {
  if (is_costly(example.failure.verdict)) return;
  const Budget budget = executor.budget(kRepeatSeconds);
  for (int repeat = 0; repeat < kMostRepeats && (repeat < 2 || !budget.is_spent()); ++repeat) {
    if (executor.run_fresh(example.failure.input)) ++example.fresh_failures;
    ++example.fresh_runs;
  }
}

}  // namespace tiltjudge

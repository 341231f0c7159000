// Turns a confirmed failure into a small one that is just as certain.
#pragma once

#include "harness/judge/executor.h"

namespace tiltjudge {

struct ShrinkWatcher {
  std::function<void(const std::string& smallest, std::size_t tried, double seconds_left)>
      on_progress;
  /// Called at most once, when the counterexample has stood for a moment and the search goes on.
  std::function<void()> on_lull;
  /// Called before a run that may well take the whole time limit.
  std::function<void()> on_long_wait;
};

/// At every moment `example` holds a failure that a fresh run has shown, even if this throws.
/// Returns whether it ended before its time was up.
bool shrink_failure(Counterexample& example, const Problem& problem, Executor& executor,
                    double seconds, const ShrinkWatcher& watcher);

/// Runs the counterexample a few more times, to see whether it always fails.
void count_recurrences(Counterexample& example, Executor& executor);

}  // namespace tiltjudge

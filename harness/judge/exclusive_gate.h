// Lets one run have the harness's cores to itself, to recheck a time limit fairly.
#pragma once

#include <atomic>
#include <mutex>
#include <shared_mutex>

#include "harness/support/parallel.h"

namespace tiltjudge {

class ExclusiveGate {
 public:
  /// Calls `work` while other calls of `shared` may be under way.
  template <typename Work>
  auto shared(Work work) {
    std::unique_lock queue(queue_);
    const std::shared_lock pass(running_);
    queue.unlock();
    return work();
  }

  /// Holds up new work, waits for what is under way, and calls `work`.
  template <typename Work>
  auto exclusive(Work work) {
    const std::lock_guard queue(queue_);
    const Stopwatch watch;
    const std::lock_guard pass(running_);
    auto result = work();
    held_seconds_ += watch.seconds();
    return result;
  }

  /// A clock that leaves out the time for which work was held up, so that budgets do not pay for
  /// it.
  double free_seconds() const { return clock_.seconds() - held_seconds_; }

 private:
  std::mutex queue_;  ///< Keeps a stream of shared work from starving an exclusive caller.
  std::shared_mutex running_;
  Stopwatch clock_;
  std::atomic<double> held_seconds_ = 0;
};

/// Seconds on the clock of `ExclusiveGate::free_seconds`.
class Budget {
 public:
  Budget(const ExclusiveGate& gate, double seconds)
      : gate_(gate), end_(gate.free_seconds() + seconds) {}

  double seconds_left() const { return end_ - gate_.free_seconds(); }
  bool is_spent() const { return seconds_left() <= 0; }

 private:
  const ExclusiveGate& gate_;
  double end_;
};

}  // namespace tiltjudge

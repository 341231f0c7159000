// Lets one piece of work have the machine to itself, to recheck a time limit fairly.
#pragma once

#include <atomic>
#include <mutex>
#include <shared_mutex>

#include "harness/support/parallel.h"

namespace tiltjudge {

class Traffic {
 public:
  /// Calls `work` while other calls of `together` may be under way.
  template <typename Work>
  auto together(Work work) {
    std::unique_lock queue(turnstile_);
    const std::shared_lock pass(road_);
    queue.unlock();
    return work();
  }

  /// Holds up new work, waits for what is under way, and calls `work`.
  template <typename Work>
  auto alone(Work work) {
    const std::lock_guard queue(turnstile_);
    const Stopwatch watch;
    const std::lock_guard pass(road_);
    auto result = work();
    held_seconds_ += watch.seconds();
    return result;
  }

  /// A clock that leaves out the time for which work was held up, so that budgets do not pay for
  /// it.
  double free_seconds() const { return clock_.seconds() - held_seconds_; }

 private:
  std::mutex turnstile_;
  std::shared_mutex road_;
  Stopwatch clock_;
  std::atomic<double> held_seconds_ = 0;
};

/// Seconds on the clock of `Traffic::free_seconds`.
class Budget {
 public:
  Budget(const Traffic& traffic, double seconds)
      : traffic_(traffic), end_(traffic.free_seconds() + seconds) {}

  bool is_spent() const { return traffic_.free_seconds() >= end_; }

 private:
  const Traffic& traffic_;
  double end_;
};

}  // namespace tiltjudge

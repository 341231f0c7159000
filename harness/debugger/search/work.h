// The search is budgeted in steps, which come out the same on any machine and with any number of
// jobs. A step is about one round of a loop in compiled, instrumented code.
#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "harness/judge/deadline.h"
#include "harness/source/syntax.h"
#include "harness/support/parallel.h"

namespace tiltjudge::debugger {

using Steps = std::int64_t;

/// What one core of a usual machine does in so many seconds.
constexpr Steps steps_in(double seconds) { return static_cast<Steps>(seconds * 4e7); }

struct Prices {
  Steps tick;
  Steps run;
  Steps broken_run;  ///< More for one that crashes or is stopped.
  Steps build;       ///< An ordinary one. An instrumented one is this twice, and its edits.
  Steps edit;
};

/// As measured on real solutions. An instrumented Java method is often too long for the JIT.
constexpr Prices prices_in(source::Syntax syntax) {
  using enum source::Syntax;
  if (syntax == kPython)
    return {45, steps_in(4e-4), steps_in(3e-4), steps_in(0.06), steps_in(2e-4)};
  if (syntax == kJavaScript)
    return {3, steps_in(2e-4), steps_in(2e-4), steps_in(0.1), steps_in(5e-5)};
  if (syntax == kJava) return {10, steps_in(5e-4), steps_in(2e-4), steps_in(0.7), steps_in(3e-4)};
  if (syntax == kCpp) return {2, steps_in(4e-5), steps_in(1e-4), steps_in(0.5), steps_in(5e-4)};
  return {1, steps_in(4e-5), steps_in(1e-4), steps_in(0.09), steps_in(2e-4)};
}

/// One thread's share of the work on one item.
struct Job {
  int index = 0;
  Steps spent = 0;
};

/// Where a part of the search ends. Only a deadline that the user set, or a program whose steps
/// take far longer than usual, makes that depend on the machine.
struct Allowance {
  const Steps& spent;
  Steps end;
  const Deadline& deadline;

  bool is_spent() const { return spent >= end || deadline.has_passed(); }
  Allowance at_most(Steps more) const { return {spent, std::min(end, spent + more), deadline}; }
};

/// Calls `make(index, job)` from 0 up to `count` on several threads, and `take(index, result)` on
/// one at a time and in order, until that returns false. Only what is taken is added to `spent`,
/// so all comes out as with one thread, provided that `make` reads nothing that `take` changes.
template <typename Make, typename Take>
void in_order(int jobs, std::size_t count, Steps& spent, Make make, Take take) {
  std::map<std::size_t, std::pair<std::invoke_result_t<Make, std::size_t, Job&>, Steps>> made;
  std::mutex mutex;
  std::atomic<std::size_t> next = 0;
  std::size_t taken = 0;
  bool goes_on = true;
  run_on_threads(count > 1 ? jobs : 1, [&](int thread) {
    for (std::size_t index = next++; index < count; index = next++) {
      Job job{thread};
      auto result = make(index, job);
      const std::lock_guard lock(mutex);
      made.emplace(index, std::pair(std::move(result), job.spent));
      for (; goes_on && made.contains(taken); ++taken) {
        auto entry = made.extract(taken);
        spent += entry.mapped().second;
        goes_on = take(taken, std::move(entry.mapped().first));
      }
      if (!goes_on) return;
    }
  });
}

}  // namespace tiltjudge::debugger

// Runs a subject in the fastest mode that is still trusted. It alone decides when a mode is not:
// whenever a warm run and a fresh run of one input disagree.
//
// Screening is impatient: it cuts a run off at a small part of the time limit, so that a hang costs
// the whole limit only when it is confirmed. Each slow run that turns out to end adds patience.
#pragma once

#include <atomic>
#include <deque>

#include "harness/judge/deadline.h"
#include "harness/judge/problem.h"
#include "harness/judge/subject.h"

namespace tiltjudge {

class ExecutorPool;

struct Confirmation {
  std::optional<Failure> failure;  ///< As a fresh run showed it; nothing if none did.
  int runs = 0;
};

/// A run that the deadline ended.
struct Unfinished {
  std::string input;
  double seconds = 0;
};

/// Serves one thread. Whatever runs an input throws `OutOfTime` once the deadline has passed.
class Executor {
 public:
  explicit Executor(ExecutorPool& pool);

  /// Builds and starts the fastest mode that works, which the first screening would do otherwise.
  void warm_up();

  /// Runs a prefix of `batch`, and repeats a share of the warm successes fresh.
  Screening screen(Batch batch);

  /// Runs a prefix of `batch` fresh.
  Screening screen_fresh(Batch batch);

  /// As `Inputs::vouch_for`. Off the clock of the budget, as it may build a validator.
  bool vouch_for(Batch batch, const Miss& miss);

  /// Runs the input of `suspicion` fresh until it fails again, or has passed often enough.
  Confirmation confirm(const Failure& suspicion);

  /// One fresh run, which counts only if it has the verdict of `suspicion`.
  std::optional<Failure> repeat(const Failure& suspicion);

  /// One fresh run of an input that has passed the screening.
  std::optional<Failure> spot_check(const std::string& input);

  /// One fresh run, against the reference's own answer, that says nothing about any mode.
  std::optional<Failure> run_fresh(const std::string& input, bool exclusive = false);

  double time_limit() const;

  Budget budget(double seconds) const;

 private:
  Backend& fresh();
  Screening run_on(Backend& backend, Batch batch, double patience, bool exclusive = false);
  Screening screen_warm(Batch batch);
  void spot_check_one_of(Batch batch, Screening& screening);
  void drop(std::optional<std::size_t> mode);

  ExecutorPool& pool_;
  std::unique_ptr<Backend> fresh_;
  std::unique_ptr<Backend> warm_;
  std::optional<std::size_t> mode_;  ///< That `warm_` was made for.
  double spot_check_seconds_due_ = 0;
  std::size_t spot_checks_ = 0;
};

/// The executors of one subject, which all drop a mode together. Its arguments must outlive it.
class ExecutorPool {
 public:
  ExecutorPool(Subject& subject, const Problem& problem, ExclusiveGate& gate,
               std::optional<double> budget = {});

  /// Makes it if need be. For one thread at a time; the executors may be at work.
  Executor& operator[](std::size_t index);
  /// Ends the processes of all but the first. Not while they are at work.
  void keep_one();

  Deadline& deadline() { return deadline_; }
  /// The longest that the deadline ended. Not while any executor is at work.
  const std::optional<Unfinished>& unfinished() const { return unfinished_; }

  /// The name of the fastest mode that is still trusted.
  std::string mode() const;
  bool is_warm() const { return trusted_ < modes_.size(); }
  /// The inputs that were screened or spot-checked.
  std::uint64_t fresh_inputs() const { return fresh_inputs_; }

 private:
  friend class Executor;

  void note_unfinished(Unfinished run);

  Subject& subject_;
  const Problem& problem_;
  ExclusiveGate& gate_;
  const std::vector<std::string> modes_;
  std::atomic<std::size_t> trusted_ = 0;  ///< An index into `modes_`; past the end is fresh.
  std::atomic<std::uint64_t> fresh_inputs_ = 0;
  std::atomic<double> patience_;  ///< Seconds after which a screening is cut off.
  Deadline deadline_;
  std::mutex mutex_;
  std::optional<Unfinished> unfinished_;
  std::deque<Executor> executors_;
};

}  // namespace tiltjudge

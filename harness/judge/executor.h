// Runs a subject in the fastest mode that is still trusted. It alone decides when a mode is not:
// whenever a warm run and a fresh run of one input disagree.
#pragma once

#include <atomic>
#include <deque>

#include "harness/judge/exclusive_gate.h"
#include "harness/judge/problem.h"
#include "harness/judge/subject.h"

namespace tiltjudge {

class ExecutorPool;

struct Confirmation {
  std::optional<Failure> failure;  ///< As a fresh run showed it; nothing if none did.
  int runs = 0;
};

/// Serves one thread.
class Executor {
 public:
  explicit Executor(ExecutorPool& pool);

  /// Runs a prefix of `batch`, and repeats a share of the warm successes fresh.
  Screening screen(Batch batch);

  /// Runs a prefix of `batch` fresh.
  Screening screen_fresh(Batch batch);

  /// Runs the input of `suspicion` fresh until it fails again, or has passed often enough.
  Confirmation confirm(const Failure& suspicion);

  /// One fresh run, which counts only if it has the verdict of `suspicion`.
  std::optional<Failure> repeat(const Failure& suspicion);

  /// One fresh run of an input that has passed the screening.
  std::optional<Failure> audit(const std::string& input);

  /// One fresh run, against the reference's own answer, that says nothing about any mode.
  std::optional<Failure> run_fresh(const std::string& input, bool exclusive = false);

  Budget budget(double seconds) const;

 private:
  void follow_pool();
  Screening screen_warm(Batch batch);
  void audit_one_of(Batch batch, Screening& screening);
  void drop(std::optional<std::size_t> mode);

  ExecutorPool& pool_;
  std::unique_ptr<Backend> fresh_;
  std::unique_ptr<Backend> warm_;
  std::optional<std::size_t> mode_;  ///< That `warm_` was made for.
  double audit_seconds_due_ = 0;
  std::size_t audits_ = 0;
};

/// The executors of one subject, which all drop a mode together. Its arguments must outlive it.
class ExecutorPool {
 public:
  /// Starts with one executor.
  ExecutorPool(Subject& subject, const Problem& problem, ExclusiveGate& gate);

  /// Not while any executor is at work.
  void resize(int count);
  int size() const { return static_cast<int>(executors_.size()); }
  Executor& operator[](int index) { return executors_[index]; }

  /// The name of the fastest mode that is still trusted.
  std::string mode() const;
  bool is_warm() const { return trusted_ < modes_.size(); }
  /// The inputs that were screened or audited fresh.
  std::uint64_t fresh_inputs() const { return fresh_inputs_; }

 private:
  friend class Executor;

  Subject& subject_;
  const Problem& problem_;
  ExclusiveGate& gate_;
  const std::vector<std::string> modes_;
  std::atomic<std::size_t> trusted_ = 0;  ///< An index into `modes_`; past the end is fresh.
  std::atomic<std::uint64_t> fresh_inputs_ = 0;
  std::deque<Executor> executors_;
};

}  // namespace tiltjudge

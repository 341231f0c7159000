// One of a problem's own programs. It is a stranger's too, and runs in the same sandbox.
#pragma once

#include <atomic>
#include <mutex>

#include "harness/problems/programs/parts.h"
#include "harness/run/program.h"
#include "harness/support/errors.h"

namespace tiltjudge::programs {

enum class Job : std::uint8_t {
  kReference,
  kGenerator,
  kPossibleGenerator,  ///< It was not written for any seed, and so its failures count for nothing.
  kSingleGenerator,
  kValidator,
  kChecker
};

/// Built on first use. Safe to use from several threads. Whatever builds it throws `InputError`,
/// naming the file, if that fails.
class Helper {
 public:
  Helper(Job job, Call call, const Parts& parts);

  Job job() const { return job_; }
  const std::filesystem::path& file() const { return call_.file; }
  const Call& call() const { return call_; }
  /// A generator's input is its seed, which is also among its arguments.
  Call call_for(const std::string& input) const;
  std::shared_ptr<const run::Program> program() const;
  /// The same only for the same program in the same job.
  std::string identity() const;
  /// Builds it, and starts a worker.
  void warm_up() const;

  /// The outputs for a prefix of `inputs`, warm where it can be. Empty if it fails on the first in
  /// a fresh process, and then `failure` says how.
  std::vector<std::string> outputs(std::span<const std::string> inputs,
                                   run::Outcome& failure) const;
  /// As `Runner::run`. A warm crash is believed; other warm failures are run again fresh.
  std::vector<run::Outcome> screen(std::span<const std::string> inputs) const;
  run::Outcome run_fresh(const std::string& input, run::Runner::Files files = {}) const;

  /// As `Runner::run`, with each run cut off after `seconds`. No failure is run again, but one that
  /// is the worker's own.
  std::vector<run::Outcome> glance(std::span<const std::string> inputs, double seconds) const;
  run::Outcome glance_fresh(const std::string& input, double seconds,
                            bool is_metered = false) const;

  /// For when a warm run has been shown to differ from a fresh one.
  void distrust_warm_runs() const { ++trusted_; }

  /// How a fresh run failed or why it printed nothing, with what it wrote to standard error.
  Message cause_of(const run::Outcome& outcome) const;
  /// `where` names the input.
  InputError fault(const run::Outcome& outcome, const Message& where) const;

 private:
  /// Runners that no thread is using, by the index of their mode.
  using Idle = std::multimap<std::size_t, std::unique_ptr<run::Runner>>;
  static constexpr std::size_t kFresh = SIZE_MAX;

  /// Null if the program cannot be prepared for that mode.
  std::unique_ptr<run::Runner> take(std::size_t mode) const;
  void give_back(std::size_t mode, std::unique_ptr<run::Runner> runner) const;
  /// Empty if no warm mode is left. Sets the mode that ran.
  std::vector<run::Outcome> run_warm(std::span<const std::string> inputs, std::size_t& mode,
                                     double seconds = INFINITY) const;
  /// Drops `mode` if the run finishes.
  run::Outcome second_opinion(const std::string& input, std::size_t mode) const;
  Message name() const;

  Job job_;
  Call call_;
  Library library_;
  run::Settings settings_;
  bool cold_;  ///< Workers pass no argument but a seed.
  mutable std::mutex building_;
  mutable std::shared_ptr<const run::Program> program_;
  mutable Message build_error_;
  mutable std::atomic<std::size_t> trusted_ = 0;
  mutable std::mutex mutex_;
  mutable Idle idle_;
};

}  // namespace tiltjudge::programs

// Runs the inputs of a source on several threads until one fails for certain.
#pragma once

#include <exception>
#include <functional>

#include "harness/judge/executor.h"

namespace tiltjudge {

struct SweepOptions {
  const Budget* budget = nullptr;  ///< Null: to the end of the source.
  bool count_in_detail = true;
  bool is_fresh = false;  ///< Whether no warm mode may be used.
  /// Called from any thread with the inputs run so far and the parts begun.
  std::function<void(std::uint64_t inputs, std::uint64_t parts)> on_progress = {};
};

struct Finding {
  Failure failure;
  int fresh_runs = 0;  ///< That it took to repeat the failure.
  std::uint64_t part = 0;
};

struct Sweep {
  std::uint64_t inputs = 0;  ///< Up to and including the finding.
  /// The failure that comes first in the source, however many threads there are.
  std::optional<Finding> finding;
  /// A failure in a fresh run that no other fresh run repeated.
  std::optional<Failure> unrepeated;
  std::unique_ptr<CoverageCounter> coverage;
  std::exception_ptr error;  ///< What cut the sweep short, if anything; the rest still holds.
};

/// Uses a thread for each executor.
Sweep sweep(const Source& source, const Problem& problem, ExecutorPool& executors,
            const SweepOptions& options);

}  // namespace tiltjudge

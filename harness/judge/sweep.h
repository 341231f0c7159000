// Runs the inputs of a source on several threads until one fails for certain.
#pragma once

#include <exception>
#include <functional>

#include "harness/judge/distinct_inputs.h"
#include "harness/judge/executor.h"
#include "harness/judge/spare_cores.h"

namespace tiltjudge {

enum class Freshness : std::uint8_t {
  kAny,
  kFresh,      ///< No warm mode may be used.
  kSpotCheck,  ///< Likewise, for inputs that a warm mode has passed. It is dropped if one fails.
};

struct SweepOptions {
  const Budget* budget = nullptr;  ///< Null: to the end of the source.
  bool count_in_detail = true;
  Freshness freshness = Freshness::kAny;
  /// So many inputs run on one thread if they are quick, as a further worker takes time to start.
  std::uint64_t alone_for = 0;
  /// Called from any thread with the inputs run so far and the parts begun.
  std::function<void(std::uint64_t inputs, std::uint64_t parts)> on_progress = {};
  /// Called before a run that may well take the whole time limit.
  std::function<void()> on_long_wait = {};
  DistinctInputs* distinct = nullptr;  ///< Gets the inputs that ran to their end.
};

struct Finding {
  Failure failure;
  int fresh_runs = 0;  ///< That it took to repeat the failure.
  std::uint64_t part = 0;
  std::string maker = {};  ///< As `Inputs::maker`.
  std::size_t index = 0;   ///< Within the part.
};

struct Sweep {
  std::uint64_t inputs = 0;  ///< Up to and including the finding.
  /// The failure that comes first in the source, however many threads there are.
  std::optional<Finding> finding;
  /// A failure in a fresh run that no other fresh run repeated.
  std::optional<Failure> unrepeated;
  double cpu_seconds = 0;  ///< That a program took for the screenings.
  std::unique_ptr<CoverageCounter> coverage;
  std::exception_ptr error;  ///< What cut the sweep short, if anything; the rest still holds.
};

/// Uses this thread, and every core that is or becomes spare.
Sweep sweep(const Source& source, const Problem& problem, ExecutorPool& executors,
            SpareCores& cores, const SweepOptions& options);

}  // namespace tiltjudge

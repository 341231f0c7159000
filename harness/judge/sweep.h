// Runs the boards of a source on several threads until one fails for certain.
#pragma once

#include <exception>
#include <functional>

#include "harness/judge/confirm.h"
#include "harness/judge/sources.h"
#include "harness/judge/traffic.h"

namespace tiltjudge {

struct SweepOptions {
  const Budget* budget = nullptr;  ///< Null: to the end of the source.
  bool count_features = true;
  /// Called from any thread with the boards run so far and the parts begun.
  std::function<void(std::uint64_t boards, std::uint64_t parts)> on_progress = {};
};

struct Finding {
  Failure failure;
  int fresh_runs = 0;  ///< That it took to repeat the failure.
  std::uint64_t part = 0;
};

struct Sweep {
  std::uint64_t boards = 0;  ///< Up to and including the finding.
  /// The failure that comes first in the source, however many threads there are.
  std::optional<Finding> finding;
  /// A failure in a fresh process that no other fresh process repeated.
  std::optional<Failure> unrepeated;
  Coverage coverage;
  std::exception_ptr error;  ///< What cut the sweep short, if anything; the rest still holds.
};

/// Uses a thread for each player.
Sweep sweep(const Source& source, std::span<const std::unique_ptr<Player>> players,
            const SweepOptions& options);

}  // namespace tiltjudge

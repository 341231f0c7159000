// Reduces a failing board to the smallest one that fails in the same way.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "harness/boards/case.h"

namespace tiltjudge {

/// The index of the first of the cases that still fails. It may throw to end the search.
using FirstFailure = std::function<std::optional<std::size_t>(std::span<const Case>)>;

struct ShrinkOptions {
  double seconds = 10;  ///< Checked between batches.
  /// What one board costs to run, roughly. It only sets how many boards are tried between looks at
  /// the clock: while time lasts, the result does not depend on it.
  double seconds_per_board = 1e-5;
  std::function<void(const Board& smallest, std::size_t tried)> on_progress = {};
};

struct Shrunk {
  Case smallest;
  std::size_t tried = 0;
  bool minimal = false;  ///< No single edit still fails; false if time ran out first.
};

/// No board is tried twice.
Shrunk shrink(const Case& failing, const FirstFailure& first_failure, const ShrinkOptions& options);

}  // namespace tiltjudge

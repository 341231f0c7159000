// Reduces a failing board to a small one that fails in the same way.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "harness/problems/puzzle/search/case.h"

namespace tiltjudge {

/// The index of the first of the cases that still fails. It may give up once
/// `should_stop`.
using FirstFailure = std::function<std::optional<std::size_t>(std::span<const Case>)>;

struct ShrinkOptions {
  /// The result depends on no clock but this and `seconds_since_gain`.
  std::function<bool()> should_stop = [] { return false; };
  std::function<void(const Board& smallest, std::size_t tried)> on_progress = {};
  /// If they are many, it ends at the next local minimum.
  std::function<double()> seconds_since_gain = [] { return 0.0; };
};

struct Shrunk {
  Case smallest;
  std::size_t tried = 0;
  bool minimal = false;  ///< No single edit still fails; false if it was stopped first.
};

/// No board is tried twice.
Shrunk shrink_board(const Case& failing, const FirstFailure& first_failure,
                    const ShrinkOptions& options = {});

}  // namespace tiltjudge

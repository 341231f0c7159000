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
  /// Until this or `has_stalled` says so, the result depends on no clock.
  std::function<bool()> should_stop = [] { return false; };
  std::function<void(const Board& smallest, std::size_t tried)> on_progress = {};
  /// Ends it at the next local minimum.
  std::function<bool()> has_stalled = [] { return false; };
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

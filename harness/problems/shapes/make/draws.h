// Single values, drawn so that edges, ties and extremes are common.
#pragma once

#include "harness/problems/shapes/scope.h"
#include "harness/support/random_source.h"

namespace tiltjudge::shapes {

/// Whole numbers, both ends included. A value with decimals is counted in its last place.
struct Interval {
  Number low;
  Number high;

  bool is_empty() const { return !(low <= high); }
  /// The part within `reach` of the value that is nearest to 0.
  Interval near_zero(Number reach) const;
};

/// The values that `name` may take next. `scope` is left as it was.
Interval interval_for(const Field& field, Name name, Scope& scope, Number sum_so_far);

/// How the values of one name are drawn throughout one input.
struct Style {
  enum class Spread : std::uint8_t { kEven, kSmall, kAnyDigits, kEdges, kHighest, kLowest };

  Spread spread = Spread::kEven;
  int ties = 0;   ///< In 16, the chances that a value is an earlier one again.
  int order = 0;  ///< 1 to rise and -1 to fall, where no rule says.
};

Style draw_style(RandomSource& random);

/// `interval` must not be empty.
Number draw(Interval interval, Style::Spread spread, RandomSource& random);

/// The next of a sorted list, which leaves room for the `left` that follow.
Number draw_after(Interval interval, std::int64_t left, bool rises, RandomSource& random);

}  // namespace tiltjudge::shapes

#include "harness/problems/shapes/make/draws.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tiltjudge::shapes {
namespace {

using Spread = Style::Spread;

constexpr Number kSmall = 5;

Number fraction(RandomSource& random) { return std::ldexp(Number(random.next()), -64); }

Number evenly(Interval interval, RandomSource& random) {
  const Number offset = std::floor(fraction(random) * (interval.high - interval.low + 1));
  return std::min(interval.high, interval.low + offset);
}

/// For a limit such as `n*m <= 100`, which holds on one side of some value.
template <typename Keeps>
void bisect(Interval& interval, Keeps keeps) {
  const bool keeps_low = keeps(interval.low);
  if (keeps_low == keeps(interval.high)) return;
  Number good = keeps_low ? interval.low : interval.high;
  for (Number bad = keeps_low ? interval.high : interval.low; std::abs(good - bad) > 1;) {
    const Number middle = std::floor((good + bad) / 2);
    (keeps(middle) ? good : bad) = middle;
  }
  (keeps_low ? interval.high : interval.low) = good;
}

/// False unless `name` stands alone on one side.
bool narrow(Interval& interval, const Limit& limit, Name name, const Scope& scope, Number scale) {
  const bool is_left = limit.left.is(name);
  const Expression& other = is_left ? limit.right : limit.left;
  if (!(is_left || limit.right.is(name)) || other.mentions(name)) return false;
  constexpr Number kSlack = 1e-6;
  const Number bound = scope.of(other) * scale;
  const Number below = std::floor(bound + kSlack);
  const Number above = std::ceil(bound - kSlack);
  const bool is_strict = limit.relation == Limit::Relation::kLess;
  const bool is_equal = limit.relation == Limit::Relation::kEqual;
  if (is_left || is_equal) interval.high = std::min(interval.high, is_strict ? above - 1 : below);
  if (!is_left || is_equal) interval.low = std::max(interval.low, is_strict ? below + 1 : above);
  return true;
}

}  // namespace

Interval Interval::near_zero(Number reach) const {
  const Number centre = std::clamp<Number>(0, low, high);
  return {std::max(low, centre - reach), std::min(high, centre + reach)};
}

Interval interval_for(const Field& field, Name name, Scope& scope, Number sum_so_far) {
  Number scale = 1;
  for (int place = 0; place < field.decimals; ++place) scale *= 10;
  Interval interval{field.kind == Field::Kind::kWord ? 1 : -kLargestNumber, kLargestNumber};
  std::vector<const Limit*> others;
  for (const auto* limits : {&field.limits, &field.hints}) {
    for (const Limit& limit : *limits) {
      if (limit.relation != Limit::Relation::kUnequal &&
          !narrow(interval, limit, name, scope, scale))
        others.push_back(&limit);
    }
  }
  const std::pair before(scope.values[name], scope.sums[name]);
  for (const Limit* limit : others) {
    if (interval.is_empty()) break;
    bisect(interval, [&](Number units) {
      scope.values[name] = units / scale;
      scope.sums[name] = sum_so_far + units / scale;
      return scope.keeps(*limit);
    });
  }
  std::tie(scope.values[name], scope.sums[name]) = before;
  return interval;
}

Style draw_style(RandomSource& random) {
  constexpr std::array kSpreads{Spread::kEven,  Spread::kEven,      Spread::kEven,
                                Spread::kEven,  Spread::kEven,      Spread::kSmall,
                                Spread::kSmall, Spread::kAnyDigits, Spread::kEdges};
  constexpr std::array kTies{0, 0, 0, 0, 4, 8, 12, 15};
  constexpr std::array kOrders{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, -1};
  return {random.pick(kSpreads), random.pick(kTies), random.pick(kOrders)};
}

Number draw(Interval interval, Spread spread, RandomSource& random) {
  const auto [low, high] = interval;
  switch (spread) {
    case Spread::kEven:
      return evenly(interval, random);
    case Spread::kSmall:
      return evenly(interval.near_zero(kSmall), random);
    case Spread::kAnyDigits:
      return evenly(interval.near_zero(std::floor(std::pow(high - low + 1, fraction(random)))),
                    random);
    case Spread::kEdges:
      return std::clamp(
          random.pick(std::array<Number, 7>{low, low, low + 1, 0, high - 1, high, high}), low,
          high);
    case Spread::kHighest:
      return high;
    case Spread::kLowest:
      return low;
  }
  return low;
}

Number draw_after(Interval interval, std::int64_t left, bool rises, RandomSource& random) {
  const Number room = interval.high - interval.low;
  // The least of so many even draws lies this far in.
  const Number share = 1 - std::pow(fraction(random), Number(1) / (left + 1));
  const Number step = std::min(room, std::floor(share * (room + 1)));
  return rises ? interval.low + step : interval.high - step;
}

}  // namespace tiltjudge::shapes

#include "harness/debugger/search/choice.h"

#include <utility>

namespace tiltjudge::debugger {
namespace {

/// For rivals: of a fix that many new inputs bear out, and of one that is slow or only fits.
constexpr Steps kStepsForRivals = steps_in(0.8);
constexpr Steps kStepsForRivalsInDoubt = steps_in(2.5);
constexpr std::size_t kMostRivals = 24;
/// An edit that costs this much more than the best fix is not worth trying.
constexpr double kDearestRival = 1;
constexpr double kCostPerDoubling = 0.5;
constexpr double kDisturbanceCost = 0.3;

}  // namespace

double doubt_of(const Attempt& fix) {
  return fix.cost + kCostPerDoubling * std::max(0.0, std::log2(fix.slowdown) - 1) +
         kDisturbanceCost * fix.disturbed;
}

std::vector<Attempt> best_fixes(Search& search, const Allowance& allowance, Rivals rivals) {
  std::optional<Attempt> next = search.next_fix(allowance);
  if (!next) return {};
  const bool is_sure =
      std::cmp_greater_equal(next->proof.unseen, kConvincingInputs) && next->slowdown < 4;
  const Allowance further =
      search.allow(is_sure ? kStepsForRivals : kStepsForRivalsInDoubt, allowance.deadline);
  if (is_sure && rivals == Rivals::kQuickOnes)
    search.first_round()->forgo_builds_over(kStepsForRivals);
  std::vector<Attempt> fixes;
  while (next) {
    fixes.push_back(std::move(*next));
    std::ranges::stable_sort(fixes, {}, doubt_of);
    next = fixes.size() < kMostRivals && !further.is_spent()
               ? search.next_fix(further, 1, doubt_of(fixes[0]) + kDearestRival)
               : std::nullopt;
  }
  return fixes;
}

}  // namespace tiltjudge::debugger

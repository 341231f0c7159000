#include "harness/classroom/scores.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tiltjudge::classroom {
namespace {

struct Tally {
  std::size_t passed = 0;
  std::size_t cases = 0;

  double share_or(double otherwise) const {
    return cases == 0 ? otherwise : static_cast<double>(passed) / static_cast<double>(cases);
  }
};

/// Of the cases that have a way, and of the hopeless ones.
using Tallies = std::array<Tally, 2>;

void count(const ScoredGroup& group, const std::vector<bool>& passed, Tallies& tallies) {
  for (std::size_t index = 0; index < group.cases.size(); ++index) {
    Tally& tally = tallies.at(!group.is_hopeless.empty() && group.is_hopeless[index] ? 1 : 0);
    ++tally.cases;
    if (index < passed.size() && passed[index]) ++tally.passed;
  }
}

}  // namespace

void score(const Result& result, bool strict, const std::vector<ScoredGroup>& groups,
           Grade& grade) {
  std::vector<std::vector<bool>> passed = result.evidence.passed;
  passed.resize(groups.size());
  // A group that lacks one kind of case borrows its share from the first, which has both.
  Tallies first;
  count(groups.at(0), passed[0], first);
  grade.score = 0;
  for (std::size_t index = 0; index < groups.size(); ++index) {
    const ScoredGroup& group = groups[index];
    Tallies own;
    count(group, passed[index], own);
    const double share =
        own[0].share_or(first[0].share_or(1)) * own[1].share_or(first[1].share_or(1));
    const int points = static_cast<int>(std::floor(share * group.points + 1e-9));
    grade.groups.push_back(
        {group.id, points, group.points, own[0].passed + own[1].passed, group.cases.size()});
    grade.score += points;
  }
  // What was inferred unasked costs no point.
  const bool is_warned = std::ranges::count(result.warnings, kInferredFailure, &Warning::kind) <
                         std::ssize(result.warnings);
  if (result.verdict != Verdict::kAccepted || (strict && is_warned))
    grade.score = std::min(grade.score, 99);
}

}  // namespace tiltjudge::classroom

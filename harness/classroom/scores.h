// From the cases that a solution passes to a score from 0 to 100.
#pragma once

#include "harness/judge/cases.h"

namespace tiltjudge::classroom {

struct ScoredGroup {
  std::string id;
  Message name;
  int points = 0;  ///< Those of all groups add up to 100.
  std::vector<NamedInput> cases = {};
  /// For each case, whether its answer is the one for "there is no way". Empty if that means
  /// nothing.
  std::vector<bool> is_hopeless = {};
  std::vector<double> weights = {};  ///< Of the cases. Empty if they count alike.
  bool is_all_or_nothing = false;
  std::vector<std::string> needs = {};  ///< Ids of groups that must be passed whole.
};

/// Whole numbers in the proportions of `points` that add up to 100.
std::vector<int> out_of_a_hundred(const std::vector<double>& points);

/// A group pays its points times the share of its cases that are right; where some are hopeless,
/// times the share among those and times that among the others, so that one answer for everything
/// earns nothing. Only a result that does not fail gets 100, and one with an obstacle gets no
/// score.
Grade scored(const Result& result, bool strict, const std::vector<ScoredGroup>& groups);

}  // namespace tiltjudge::classroom

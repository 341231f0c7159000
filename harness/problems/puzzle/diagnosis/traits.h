// What the failing boards share and the passing ones lack.
#pragma once

#include "harness/problems/puzzle/search/case.h"
#include "harness/support/message.h"

namespace tiltjudge {

/// Boards that are unrelated to each other, and so fit to count what they share.
struct Sample {
  std::vector<Case> failing;
  std::vector<Case> passing;
};

struct Trait {
  Message what;
  Message grounds;
};

/// Each trait of `counterexample` and the failing boards that chance would hardly explain.
std::vector<Trait> shared_traits(const Sample& sample, const Case& counterexample);

}  // namespace tiltjudge

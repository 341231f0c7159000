// Says why a subject fails, from its behaviour alone and only as far as the evidence goes.
#pragma once

#include "harness/judge/plan.h"
#include "harness/judge/subject.h"
#include "harness/judge/traffic.h"

namespace tiltjudge {

/// Runs more boards for about a second. There is always at least one sentence.
Diagnosis diagnose(const Counterexample& example, Player& player, const Plan& plan,
                   const Traffic& traffic);

}  // namespace tiltjudge

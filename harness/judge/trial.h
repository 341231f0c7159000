// The trial of one subject: stored cases, fuzzing, and what follows a failure.
#pragma once

#include "harness/judge/plan.h"
#include "harness/judge/subject.h"
#include "harness/judge/traffic.h"

namespace tiltjudge {

/// Fills `result` as it goes, so that what was found stands even if this throws.
void hold_trial(Subject& subject, const Plan& plan, Traffic& traffic, Result& result);

}  // namespace tiltjudge

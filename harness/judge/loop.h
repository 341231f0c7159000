// The loop for one subject: cases, fuzzing, and what follows a failure.
#pragma once

#include "harness/judge/exclusive_gate.h"
#include "harness/judge/plan.h"
#include "harness/judge/problem.h"
#include "harness/judge/spare_cores.h"
#include "harness/judge/subject.h"

namespace tiltjudge {

/// Fills `result` as it goes, so that what was found stands even if this throws. `result.seconds`
/// holds the time that has gone before.
void run_loop(Subject& subject, const Problem& problem, const Plan& plan, ExclusiveGate& gate,
              SpareCores& cores, Result& result);

}  // namespace tiltjudge

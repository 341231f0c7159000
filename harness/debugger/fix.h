// Searches for a small change that makes a solution right, and has the judge try it.
#pragma once

#include "harness/findings/fix_result.h"
#include "harness/judge/judge.h"

namespace tiltjudge::debugger {

/// Searches for `plan.seconds`. Throws what `run::build` throws.
FixResult find_fix(const Submission& source, const ProgramOptions& options, const Problem& problem,
                   const Plan& plan);

}  // namespace tiltjudge::debugger

// Searches for a small change that makes a solution right, and has the judge try it.
#pragma once

#include "harness/judge/judge.h"
#include "harness/judge/mending.h"

namespace tiltjudge::debug {

/// Searches for `plan.seconds`. Throws what `run::build` throws.
Mending mend(const Submission& source, const ProgramOptions& options, const Problem& problem,
             const Plan& plan);

}  // namespace tiltjudge::debug

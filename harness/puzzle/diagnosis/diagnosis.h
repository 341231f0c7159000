// Says why a subject fails, from its behaviour alone and only as far as the evidence goes.
#pragma once
#include "harness/judge/executor.h"
#include "harness/puzzle/search/case.h"

namespace tiltjudge {

/// Runs more boards for about a second. There is always at least one finding.
Diagnosis diagnose_behaviour(const Counterexample& example, Executor& executor, std::uint64_t seed,
                             Variant variant);

}  // namespace tiltjudge

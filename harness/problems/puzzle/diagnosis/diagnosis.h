// Says why a subject fails, from its behaviour alone and only as far as the evidence goes.
#pragma once

#include "candidates/solver.h"
#include "harness/judge/executor.h"

namespace tiltjudge {

/// Runs a few dozen more boards, or some hundreds if no mistake of `known` explains every failure.
/// There is always at least one finding. A `parting` without frames means that no replay is of use.
Diagnosis diagnose_behaviour(const Counterexample& example, Executor& executor, std::uint64_t seed,
                             double seconds, Variant variant,
                             std::span<const Solver> known = known_mistakes());

}  // namespace tiltjudge

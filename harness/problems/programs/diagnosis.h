// What a solution's wrong answers say about it, on a problem of which nothing else is known.
#pragma once

#include "harness/judge/executor.h"
#include "harness/problems/programs/parts.h"

namespace tiltjudge::programs {

/// Finds a solution that a looser comparison would accept, and one whose outputs are no answers to
/// this problem at all. Only if the counterexample looks so does it call `inputs` and run them.
Diagnosis diagnose_outputs(const Problem& problem, const Parts& parts,
                           const Counterexample& example,
                           const std::function<std::vector<std::string>()>& inputs,
                           Executor& executor);

}  // namespace tiltjudge::programs

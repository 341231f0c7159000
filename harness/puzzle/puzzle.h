// The two-marble puzzle as a problem for the judge.
#pragma once

#include "harness/judge/plan.h"
#include "harness/judge/problem.h"
#include "tiltjudge/reference.h"

namespace tiltjudge {

std::unique_ptr<Problem> marble_puzzle(Variant variant);

/// The boards of cases/, the likeliest catch first.
std::vector<NamedInput> stored_inputs();

}  // namespace tiltjudge

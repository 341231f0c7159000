// What `grade` needs to know of the problem.
#pragma once

#include "harness/classroom/scores.h"
#include "harness/cli/chosen_problem.h"

namespace tiltjudge::cli {

/// Throws `InputError` for a broken problem, as a gradebook of zeros would mislead.
std::vector<classroom::ScoredGroup> scored_groups(const Plan& plan, const ChosenProblem& chosen,
                                                  const Report& report);

/// Changes with anything that decides which inputs are made, or which outputs are right.
std::string digest_of_problem(const Plan& plan, const ChosenProblem& chosen, const Report& report);

}  // namespace tiltjudge::cli

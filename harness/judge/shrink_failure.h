// Drives a problem's shrinker against the subject that a counterexample convicts.
#pragma once

#include "harness/judge/executor.h"

namespace tiltjudge {

using ShrinkProgress = std::function<void(const std::string& smallest, std::size_t tried)>;

/// Replaces the failure of `example` by smaller ones with the same verdict, each repeated once in a
/// fresh run, so that it holds whenever this ends or throws. Then checks that it always recurs.
void shrink_failure(Counterexample& example, const Problem& problem, Executor& executor,
                    double seconds, const ShrinkProgress& on_progress);

}  // namespace tiltjudge

// What follows a confirmed failure: shrinking, the diagnosis and the lines at fault.
#pragma once

#include "harness/judge/judging.h"

namespace tiltjudge {

/// Sets the verdict, and announces each stage as it is reached.
void convict(Judging& judging, Counterexample found);

/// For a failure on an input that was inferred unasked. It changes no verdict.
void warn_of_guess(Judging& judging, Counterexample example);

}  // namespace tiltjudge

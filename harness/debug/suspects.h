// The lines of a failing program that its author should look at first.
#pragma once

#include "harness/judge/inspector.h"

namespace tiltjudge::debug {

/// At most three, likeliest first, in a few seconds. `result` has its counterexample and warnings.
std::vector<Suspect> find_suspects(const Inspection& inspection, const Result& result);

/// The lines that the crash and the warnings of `result` name.

}  // namespace tiltjudge::debug

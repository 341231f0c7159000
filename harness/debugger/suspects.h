// The lines of a failing program that its author should look at first.
#pragma once

#include "harness/judge/inspector.h"

namespace tiltjudge::debugger {

/// At most three, likeliest first, in a few seconds. `result` has its counterexample and warnings.
std::vector<Suspect> find_suspects(const Inspection& inspection, const Result& result,
                                   const Deadline& deadline);

/// With less time left than this, `find_suspects` may fall short of what it would find.
inline constexpr double kAmpleSuspectSeconds = 6;

}  // namespace tiltjudge::debugger

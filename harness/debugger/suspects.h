// The lines of a failing program that its author should look at first.
#pragma once

#include "harness/judge/inspector.h"

namespace tiltjudge::debugger {

/// Gives `result` at most three, likeliest first, and the first wrong step if it sees one. `result`
/// has its counterexample and warnings.
void find_suspects(const Inspection& inspection, Result& result, const Deadline& deadline);

/// With less time left than this, `find_suspects` may fall short of what it would find.
inline constexpr double kAmpleSuspectSeconds = 6;

}  // namespace tiltjudge::debugger

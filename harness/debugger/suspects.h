// The lines of a failing program that its author should look at first.
#pragma once

#include "harness/debugger/search/search.h"

namespace tiltjudge::debugger {

/// Whether edits can be tried on it in the time that is left.
bool can_search(const Counterexample& example, const Deadline& deadline);

/// Gives `result` at most three, likeliest first, and the first wrong step if it sees one. `result`
/// has its counterexample and warnings. `begun` is not yet aimed, and gets at most `seconds`;
/// without one, the suspects are the lines that `result` names already.
void find_suspects(const Inspection& inspection, Search* begun, Result& result,
                   const Deadline& deadline, double seconds);

/// With less time left than this, `find_suspects` may fall short of what it would find.
inline constexpr double kAmpleSuspectSeconds = 6;

}  // namespace tiltjudge::debugger

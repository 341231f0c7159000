// Of several edits that pass, which one is the fix.
#pragma once

#include "harness/debugger/search/search.h"

namespace tiltjudge::debugger {

enum class Rivals : std::uint8_t {
  kAll,
  kQuickOnes,  ///< Once a fix is well borne out, none that takes seconds of compiling, then or
               ///< later.
};

/// The next fix and its rivals, which take a few more steps than `allowance`, best first.
std::vector<Attempt> best_fixes(Search& search, const Allowance& allowance, Rivals rivals);

/// Its cost, and more for the work that it adds and for what it changes of runs that passed.
double doubt_of(const Attempt& fix);

}  // namespace tiltjudge::debugger

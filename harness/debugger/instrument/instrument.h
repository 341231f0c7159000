// Writes a source again with many edits in it, of which a note switches one on as it runs.
//
// The note is numbers: the edit, the most ticks, whether to trace, the byte that fills unset
// memory, the one `Unset` that gets it (0 for all), and then the sites that are switched on. A tick
// is one round of a loop or one call. The instrumented program prints marks amid its output: \1, a
// letter, a number and \2. `h` is a site that was reached, `t` the ticks so far at each power of
// two, and `x` the body that ran most when the ticks ran out.
#pragma once

#include "harness/debugger/edits/edit.h"
#include "harness/debugger/edits/sites.h"

namespace tiltjudge::debugger {

/// Memory that C or C++ hands out without setting it. They are numbered from 1.
struct Unset {
  std::string name;  ///< Of the variable, or `malloc` or `new`.
  int line = 0;
};

struct Instrumented {
  std::string text;
  std::vector<Unset> unset = {};
};

/// The edits that are built in, with their numbers, by site.
using Variants = std::multimap<int, std::pair<int, const Edit*>>;

Instrumented instrument_braced(const Outline& code, const Sites& sites, const Variants& variants);
Instrumented instrument_indented(const Outline& code, const Sites& sites, const Variants& variants);

/// A comment with this and a number starts the code of that edit; with no number, it ends it.
inline constexpr std::string_view kEditMark = "tj-edit:";

/// The code that instrumented programs call, for this many sites and bodies.
std::string prelude_for(const Outline& code, const Sites& sites);

}  // namespace tiltjudge::debugger

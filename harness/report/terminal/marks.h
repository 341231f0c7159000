// Lines of code or output, with a mark under the place that matters.
#pragma once

#include "harness/findings/counterexample.h"
#include "harness/findings/diagnosis.h"
#include "harness/report/terminal/style.h"

namespace tiltjudge {

/// Its file and line, its code with a mark, and the line as the edit rewrites it, if it does.
std::string describe_suspect_line(const std::string& file, const Suspect& suspect,
                                  const Style& style);

/// Its number and its code, in one line.
std::string numbered_code(const Suspect& suspect, std::string_view label, const Style& style);

/// Whether it has a first difference that a look at the two outputs would not find.
bool is_hard_to_see(const Failure& failure, std::string_view expected);

/// The line and column, and that line of both outputs.
std::string describe_difference(const Difference& difference, const Style& style);

}  // namespace tiltjudge

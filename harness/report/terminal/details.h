// All that is known of a result, part by part.
#pragma once

#include "harness/report/terminal/terminal.h"

namespace tiltjudge {

/// `is_second` if a larger one has been shown already.
std::string describe_counterexample(const Counterexample& example, bool is_second,
                                    const Style& style);

std::string describe_diagnosis(const Result& result, const Style& style);

/// All that follows the diagnosis, or the headline of a result that has none.
std::string describe_rest(const Report& report, const Result& result, const Style& style,
                          Depth depth);

}  // namespace tiltjudge

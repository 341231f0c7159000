// Results as text for people.
#pragma once

#include "harness/report/report.h"
#include "harness/report/terminal/style.h"

namespace tiltjudge {

/// The variant, the seed and any bad cases.
std::string describe_start(const Report& report, const Style& style);

/// No line of it starts with a solution's own words, which a CI runner might take for a command.
std::string describe_result(const Report& report, const Result& result, const Style& style);

/// Only the verdict, the counterexample and its answers.
std::string describe_briefly(const Report& report, const Result& result, const Style& style);

/// For several results, a table with totals.
std::string describe_end(const Report& report, const Style& style);

}  // namespace tiltjudge

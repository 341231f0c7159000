// One run of `try`, as text for people.
#pragma once

#include "harness/findings/result.h"
#include "harness/report/terminal/style.h"

namespace tiltjudge {

/// All that `run` wrote, beside the right answer. `name` is left out if it is empty.
std::string describe_trial(const std::string& name, std::size_t number, const Failure& run,
                           const Usage& usage, const std::string& expected, const Style& style);

}  // namespace tiltjudge

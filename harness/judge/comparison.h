// Times an accepted program against another.
#pragma once

#include "harness/judge/judging.h"

namespace tiltjudge {

/// Runs both on as many of `inputs` as a second allows: warm if both can be timed that way, and
/// otherwise in fresh processes. Nothing if no input was timed.
std::optional<Comparison> compare_times(Judging& judging, Subject& yardstick,
                                        std::span<const std::string> inputs);

}  // namespace tiltjudge

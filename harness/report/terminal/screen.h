// A failure on one screen: the input, both answers, the cause, the line, the edit and what to run
// next.
#pragma once

#include "harness/findings/report.h"
#include "harness/report/terminal/style.h"

namespace tiltjudge {

inline constexpr int kScreenLines = 24;

/// `is_second` if a larger one has been shown already. `lines` are left of the screen.
std::string screen_of_counterexample(const Report& report, const Counterexample& example,
                                     bool is_second, int lines, const Style& style);

/// Only a known mistake is told this early. Any other cause waits for what the source shows.
std::string screen_of_diagnosis(const Result& result, const Style& style);

/// What must be said, and as much more as fits `room` lines.
std::string rest_of_screen(const Report& report, const Result& result, int room,
                           const Style& style);

/// The compiler's words, or why it could not be judged.
std::string screen_of_message(const Report& report, const Result& result, int room,
                              const Style& style);

}  // namespace tiltjudge

// A failure on one screen: the input, both answers, the cause, the line, the edit and what to run
// next.
#pragma once

#include <algorithm>

#include "harness/findings/report.h"
#include "harness/report/terminal/style.h"

namespace tiltjudge {

inline constexpr int kScreenLines = 24;

inline int lines_in(std::string_view text) {
  return static_cast<int>(std::ranges::count(text, '\n'));
}

/// `is_second` if a larger one has been shown already.
std::string screen_of_counterexample(const Report& report, const Counterexample& example,
                                     bool is_second, const Style& style);

/// Only a known mistake is told this early. Any other cause waits for what the source shows.
std::string screen_of_diagnosis(const Result& result, const Style& style);

/// What must be said, and as much more as fits `room` lines.
std::string rest_of_screen(const Report& report, const Result& result, int room,
                           const Style& style);

std::string screen_of_compile_error(const Report& report, const Result& result, int room,
                                    const Style& style);

}  // namespace tiltjudge

// Running a command to its end on a given input, and keeping what it prints.
#pragma once

#include <string>
#include <string_view>

#include "harness/run/sandbox/sandbox.h"

namespace tiltjudge::run {

struct Capture {
  Exit exit;
  std::string output;
  std::string errors;       ///< Its start and its end, if it is long.
  bool flooded = false;     ///< It printed more than it may, and was stopped.
  bool read_input = false;  ///< It read standard input, by any route.
  int unread_bytes = 0;     ///< Of a `MeteredInput`.
};

/// Throws `HarnessError` and `Interrupted`.
Capture capture(Sandbox& sandbox, const Command& command, std::string_view input = "",
                std::size_t most_output_bytes = 1 << 20, bool is_metered = false);

/// `text` with all but its first and last `kept` bytes replaced by a line of dots.
std::string without_middle(std::string text, std::size_t kept);

}  // namespace tiltjudge::run

// Comparing an output with the reference's, where no checker does.
#pragma once

#include <optional>
#include <string_view>

#include "harness/problems/programs/parts.h"
#include "harness/support/difference.h"

namespace tiltjudge::programs {

/// Nothing if `output` matches `answer`. With no leeway the rule is testcase.ac's: a line feed is
/// as good as a blank, or one blank may end a line, and white space at the end is free. The message
/// is empty if a look at the two shows the difference.
std::optional<Message> difference(std::string_view output, std::string_view answer,
                                  const Leeway& leeway = {});

/// Where that difference is.
std::optional<Difference> place_of_difference(std::string_view output, std::string_view answer,
                                              const Leeway& leeway);

/// The least addition to `leeway` under which the two match, if it is one that a problem might
/// well allow.
std::optional<Leeway> leeway_to_match(std::string_view output, std::string_view answer,
                                      Leeway leeway);

/// The words that ask for it on a command line.
std::vector<std::string> flags_of(const Leeway& leeway);

/// Without the white space at its end, and at the end of each line.
std::string without_trailing_blanks(std::string_view text);

}  // namespace tiltjudge::programs

// The formats of `printf` and `scanf`.
#pragma once

#include "harness/debugger/edits/idioms.h"

namespace tiltjudge::debugger {

/// Those such as `%d` and `%.4lf` in `format`, as views into it.
std::vector<std::string_view> conversions_in(std::string_view format);

struct Converted {
  std::string_view conversion;
  const Node* argument;
};

/// Empty unless `node` calls `printf` or `scanf` with a literal format.
std::vector<Converted> converted_by(const Node& node);

/// `conversion` for a value of `type`, with its width and precision. Empty for other types than
/// numbers.
std::string conversion_for(std::string_view type, std::string_view conversion, bool reads);

}  // namespace tiltjudge::debugger

// The boards of cases/, which travel inside the binary.
#pragma once

#include <span>
#include <string>

#include "harness/problems/puzzle/search/case.h"

namespace tiltjudge {

struct StoredCase {
  std::string name;  ///< The path below cases/ without its extension: "limit/eleven-tilts".
  Case item;
};

/// Those that catch the most wrong solutions in a second come first.
std::span<const StoredCase> stored_cases();

}  // namespace tiltjudge

// Reading environment variables.
#pragma once

#include <cstdlib>
#include <string>

namespace tiltjudge {

/// Empty if `name` is not set.
inline std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace tiltjudge

// The harness's own environment.
#pragma once

#include <cstdlib>
#include <string>

namespace tiltjudge::run {

/// Empty if it is not set.
inline std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace tiltjudge::run

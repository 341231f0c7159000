// Tries each guard and each language for real, for `doctor`.
#pragma once

#include <string>
#include <vector>

namespace tiltjudge::run {

struct Probe {
  std::string name;
  bool works = false;
  std::string detail;  ///< What was found, or what is wrong and how to get what is missing.
};

/// With `sandbox` off, shows what goes unguarded.
std::vector<Probe> probe_guards(bool sandbox);

std::vector<Probe> probe_languages(bool sandbox);

}  // namespace tiltjudge::run

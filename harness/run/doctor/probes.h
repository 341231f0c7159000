// Tries each guard and each language for real, for `doctor`.
#pragma once

#include <vector>

#include "harness/support/message.h"

namespace tiltjudge::run {

struct Probe {
  Message name;
  bool works = false;
  bool was_tried = true;  ///< If not, nothing is known of it.
  Message detail;         ///< What was found, or what is wrong and how to get what is missing.
};

/// With `sandbox` off, shows what goes unguarded.
std::vector<Probe> probe_guards(bool sandbox);

std::vector<Probe> probe_languages(bool sandbox);

}  // namespace tiltjudge::run

// Checks of C and C++ for undefined behaviour and for reads of memory that was never set.
#pragma once

#include "harness/judge/inspector.h"

namespace tiltjudge::debugger {

/// What the sanitizers report on `inputs`, in a second or two. If the program `is_accepted`, a
/// wrong answer of that build is reported too, and so is a check that could not be made.
std::vector<Warning> check_with_sanitizers(const Inspection& inspection,
                                           std::span<const std::string> inputs, bool is_accepted,
                                           const Deadline& deadline);

/// Fills unset memory in several ways, and names the variable on which an answer depends. It runs
/// `inputs`, and then fuzzed ones.
std::vector<Warning> check_unset_memory(const Inspection& inspection,
                                        std::span<const std::string> inputs, bool is_accepted,
                                        const Deadline& deadline);

/// Whether one of those two found a fault, as against a check that could not be made.
bool is_about_memory(const Warning& warning);

/// Leaves in the cache what those two build.
void build_for_memory_checks(const Inspection& inspection);

}  // namespace tiltjudge::debugger

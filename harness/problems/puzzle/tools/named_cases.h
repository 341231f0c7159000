// The stored cases that are there for a stated purpose, whatever they catch.
#pragma once

#include <vector>

#include "harness/problems/puzzle/generate/stored.h"

namespace tiltjudge {

/// A board with all of `features`, shrunk.
Case smallest_with(const std::vector<std::string>& features);

/// A small board for each rule, collision, limit and shape, and the extremes of the hard boards.
std::vector<StoredCase> named_cases();

}  // namespace tiltjudge

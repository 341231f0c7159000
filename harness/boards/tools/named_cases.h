// The stored cases that are there for a stated purpose, whatever they catch.
#pragma once

#include <vector>

#include "harness/boards/stored.h"

namespace tiltjudge {

/// A small board for each rule, collision, limit and shape, and the extremes of the atlas.
std::vector<StoredCase> named_cases();

}  // namespace tiltjudge

// Edits that take parts out of an input, and put right what counts or points at them.
#pragma once

#include <functional>

#include "harness/problems/shapes/shape.h"

namespace tiltjudge::shapes {

/// Each makes a shorter text, the boldest first. Not all of those are valid. Empty if `input` is
/// not.
std::vector<std::function<std::string()>> cuts_of(const Shape& shape, const std::string& input);

}  // namespace tiltjudge::shapes

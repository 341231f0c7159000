// Shapes as text.
#pragma once

#include <string_view>

#include "harness/problems/shapes/shape.h"

namespace tiltjudge::shapes {

/// Throws `InputError` with `file`, the line and the column.
Shape parse_shape(std::string_view text, const std::string& file);

/// The lines of the input, without the limits.
std::string written_layout(const Shape& shape);

}  // namespace tiltjudge::shapes

// Shapes as text.
#pragma once

#include <string_view>

#include "harness/problems/shapes/shape.h"

namespace tiltjudge::shapes {

/// As UTF-8 with LF. Throws `InputError`.
std::string read_shape_file(const std::string& file);

/// Throws `InputError` with `file`, the line and the column.
Shape parse_shape(std::string_view text, const std::string& file);

/// The lines of the input, without the limits.
std::string written_layout(const Shape& shape);

}  // namespace tiltjudge::shapes

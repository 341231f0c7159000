// What follows from a shape's lines and limits, and helps to make its inputs.
#pragma once

#include "harness/problems/shapes/shape.h"

namespace tiltjudge::shapes {

/// Fills in `Field::hints` and `Field::is_size`.
void draw_consequences(Shape& shape);

/// Whether `name` has a lower and an upper limit of its own.
std::pair<bool, bool> limited_sides(const Field& field, Name name);

}  // namespace tiltjudge::shapes

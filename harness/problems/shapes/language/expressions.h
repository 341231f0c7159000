// Arithmetic in a shape, read and written.
#pragma once

#include "harness/problems/shapes/language/tokens.h"

namespace tiltjudge::shapes {

/// Takes the name of one of the shape's fields so far.
Name parse_name(Tokens& tokens, const Shape& shape);

Expression parse_expression(Tokens& tokens, const Shape& shape);

/// A number, or anything in quotes, as an input would have it.
std::string parse_literal(Tokens& tokens);

std::string written(const Expression& expression, const Shape& shape);

/// In quotes, unless it is a whole number.
std::string written_literal(const std::string& text);

}  // namespace tiltjudge::shapes

// The lines of a shape that limit its values: `1 <= n <= 100`, `a is sorted`.
#pragma once

#include "harness/problems/shapes/language/tokens.h"

namespace tiltjudge::shapes {

/// One that says what kind of value a name has, which the others must know.
bool parse_kind(Tokens& tokens, Shape& shape);

/// Any other. `lines` has the line of the input on which each name stands.
void parse_statement(Tokens& tokens, Shape& shape, const std::vector<const Item*>& lines);

std::string written(const Rule& rule, const Shape& shape);

/// With ranges, as in "a-z".
std::string written_letters(std::string letters);

}  // namespace tiltjudge::shapes

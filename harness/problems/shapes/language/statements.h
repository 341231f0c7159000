// The lines of a shape that limit its values: `1 <= n <= 100`, `a is sorted`.
#pragma once

#include "harness/problems/shapes/language/tokens.h"

namespace tiltjudge::shapes {

/// One that says what kind of value a name has, which the others must know.
bool parse_kind(Tokens& tokens, Shape& shape);

/// For each name, the lines of the input on which it stands.
using LinesOfNames = std::vector<std::vector<const Item*>>;

/// Any other.
void parse_statement(Tokens& tokens, Shape& shape, const LinesOfNames& lines);

std::string written(const Rule& rule, const Shape& shape);

/// With ranges, as in "a-z".
std::string written_letters(std::string letters);

}  // namespace tiltjudge::shapes

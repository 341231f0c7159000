// Whether a list keeps a rule.
#pragma once

#include "harness/problems/shapes/scope.h"

namespace tiltjudge::shapes {

/// `list` must hold the rule's first name.
bool holds(const Rule& rule, const Shape& shape, const List& list, const Scope& scope);

/// Whether a whole number has the step of `field`, and is prime if it must be.
bool is_in_step(const Field& field, Number value);

/// False above 10^12.
bool is_prime(Number value);

/// `table` with a cell for each letter, if `field` is a word of letters.
Table cells_of(const Field& field, const Table& table);

/// What a distinct rule compares. The ends of an edge may come in either order.
std::string key_of(const Rule& rule, std::vector<std::string> values);

/// Whether that cell must hold the rule's value.
bool is_fixed_by(const Rule& rule, const Table& cells, std::size_t row, std::size_t column);

}  // namespace tiltjudge::shapes

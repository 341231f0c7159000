// What cannot be drawn one value at a time: the edges of a tree, and the cells of a grid.
#pragma once

#include <array>

#include "harness/problems/shapes/scope.h"
#include "harness/support/random_source.h"

namespace tiltjudge::shapes {

using Edge = std::array<Number, 2>;

/// A tree on the vertices of `rule`, turned and numbered as the shape's other rules want it.
std::vector<Edge> spanning_tree(const Rule& rule, const Shape& shape, const Scope& scope,
                                RandomSource& random);

/// Whether `arrange` alone may put `value` into the list of `name`.
bool is_rationed(const Shape& shape, Name name, std::string_view value);

/// Changes `table` to keep the rules about its cells. Returns whether there are any.
bool arrange(Table& table, Name name, const Shape& shape, const Scope& scope, RandomSource& random);

}  // namespace tiltjudge::shapes

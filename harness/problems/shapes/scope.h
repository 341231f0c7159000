// What is known at a place in an input, whether it is being read or made.
#pragma once

#include <map>
#include <string_view>

#include "harness/problems/shapes/shape.h"

namespace tiltjudge::shapes {

struct Scope {
  explicit Scope(std::size_t names) : values(names), sums(names) {}

  /// Division rounds down.
  Number of(const Expression& expression) const;
  bool keeps(const Limit& limit) const;
  void set(Name name, Number value, bool starts_list);

  std::vector<Number> values;
  std::vector<Number> sums;
  std::int64_t position = 0;
};

/// The values of one name, with a row for each line.
using Table = std::vector<std::vector<std::string>>;

/// The values of one `repeat`, or of one `a[n]` that is not all that its `repeat` holds.
using List = std::map<Name, Table>;

/// Whether the rows of `a[n]` in this `repeat` are one list.
bool holds_tables(const Item& repeat);

/// Nothing unless `text` is digits, perhaps with a sign and a fraction.
std::optional<Number> number_in(std::string_view text);

std::string spelled(Number value, int decimals = 0, int digits = 0);

Expression number(Number value);
Expression value_of(Name name);
Expression combined(Expression left, Expression::Op op, Expression right);

}  // namespace tiltjudge::shapes

#include "harness/problems/shapes/scope.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tiltjudge::shapes {

bool Expression::mentions(Name other) const {
  return name == other || std::ranges::any_of(operands, [&](const Expression& each) {
           return each.mentions(other);
         });
}

Name Expression::last_name() const {
  Name last = name;
  for (const Expression& operand : operands) last = std::max(last, operand.last_name());
  return last;
}

Number Scope::of(const Expression& expression) const {
  using enum Expression::Op;
  const Number left = expression.operands.empty() ? 0 : of(expression.operands[0]);
  const Number right = expression.operands.empty() ? 0 : of(expression.operands[1]);
  switch (expression.op) {
    case kNumber:
      return expression.number;
    case kValue:
      return values[expression.name];
    case kSum:
      return sums[expression.name];
    case kPosition:
      return position;
    case kAdd:
      return left + right;
    case kSubtract:
      return left - right;
    case kMultiply:
      return left * right;
    case kDivide:
      return std::floor(left / right);
    case kPower:
      return std::pow(left, right);
  }
  return 0;
}

bool Scope::keeps(const Limit& limit) const {
  const Number left = of(limit.left);
  const Number right = of(limit.right);
  switch (limit.relation) {
    case Limit::Relation::kLess:
      return left < right;
    case Limit::Relation::kAtMost:
      return left <= right;
    case Limit::Relation::kEqual:
      return left == right;
    case Limit::Relation::kUnequal:
      return left != right;
  }
  return false;
}

void Scope::set(Name name, Number value, bool starts_list) {
  values[name] = value;
  sums[name] = starts_list ? value : sums[name] + value;
}

bool holds_tables(const Item& repeat) { return repeat.body.size() == 1; }

std::optional<Number> number_in(std::string_view text) {
  const bool is_negative = text.starts_with('-');
  if (is_negative) text.remove_prefix(1);
  if (text.empty() || text.starts_with('.') || text.ends_with('.')) return std::nullopt;
  Number digits = 0;
  Number scale = 0;
  for (const char symbol : text) {
    if (symbol == '.' && scale == 0) {
      scale = 1;
      continue;
    }
    if (symbol < '0' || symbol > '9') return std::nullopt;
    digits = 10 * digits + (symbol - '0');
    scale *= 10;
  }
  return (is_negative ? -digits : digits) / std::max<Number>(scale, 1);
}

std::string spelled(Number value, int decimals, int digits) {
  if (decimals > 0) return fmt::format("{:.{}f}", value + 0, decimals);
  std::string text = std::to_string(static_cast<std::int64_t>(value));
  if (value >= 0 && std::ssize(text) < digits) text.insert(0, digits - text.size(), '0');
  return text;
}

Expression number(Number value) { return {Expression::Op::kNumber, value}; }

Expression value_of(Name name) { return {Expression::Op::kValue, 0, name}; }

Expression combined(Expression left, Expression::Op op, Expression right) {
  return {op, 0, kNoName, {std::move(left), std::move(right)}};
}

}  // namespace tiltjudge::shapes

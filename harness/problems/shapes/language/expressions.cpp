#include "harness/problems/shapes/language/expressions.h"

#include <algorithm>
#include <array>

#include "harness/problems/shapes/scope.h"

namespace tiltjudge::shapes {
namespace {

using Op = Expression::Op;

struct Operator {
  Op op;
  std::string_view sign;
  int binding;
};

constexpr int kProductBinding = 2;
constexpr std::array kOperators{Operator{Op::kAdd, "+", 1}, Operator{Op::kSubtract, "-", 1},
                                Operator{Op::kMultiply, "*", kProductBinding},
                                Operator{Op::kDivide, "/", kProductBinding},
                                Operator{Op::kPower, "^", 3}};

Expression parse_binding(Tokens& tokens, const Shape& shape, int binding);

Expression parse_call(Tokens& tokens, const Shape& shape, Op op) {
  Expression call{op, 0, parse_name(tokens, shape)};
  tokens.expect(")");
  return call;
}

Expression parse_operand(Tokens& tokens, const Shape& shape) {
  if (tokens.take("-"))
    return combined(number(0), Op::kSubtract, parse_binding(tokens, shape, kProductBinding));
  if (tokens.take("(")) {
    Expression inner = parse_expression(tokens, shape);
    tokens.expect(")");
    return inner;
  }
  if (tokens.take("len (")) return parse_call(tokens, shape, Op::kValue);
  if (tokens.take("sum (")) return parse_call(tokens, shape, Op::kSum);
  if (tokens.take("position")) return {Op::kPosition};
  const Token token = tokens.peek();
  if (token.kind == Token::Kind::kName) {
    const Name name = parse_name(tokens, shape);
    if (shape.fields[name].kind != Field::Kind::kWord) return value_of(name);
    tokens.fail_at(token.column, Message("shape.word-as-number", {{"name", token.text}}));
  }
  if (token.kind != Token::Kind::kNumber) tokens.fail_for_want_of(Message("shape.wants-number"));
  char* end = nullptr;
  const Number value = std::strtold(token.text.c_str(), &end);
  if (*end != '\0') tokens.fail_for_want_of(Message("shape.wants-number"));
  tokens.next();
  // As in 2n.
  if (tokens.peek().is_glued && tokens.peek().kind == Token::Kind::kName)
    return combined(number(value), Op::kMultiply, parse_binding(tokens, shape, kProductBinding));
  return number(value);
}

/// Takes the operators that bind more tightly than `binding`.
Expression parse_binding(Tokens& tokens, const Shape& shape, int binding) {
  Expression left = parse_operand(tokens, shape);
  for (;;) {
    const auto* found = std::ranges::find_if(kOperators, [&](const Operator& each) {
      return each.binding > binding && tokens.take(each.sign);
    });
    if (found == kOperators.end()) return left;
    left = combined(std::move(left), found->op, parse_binding(tokens, shape, found->binding));
  }
}

std::string written_within(const Expression& expression, const Shape& shape, int binding) {
  if (expression.op == Op::kNumber) return spelled(expression.number);
  if (expression.op == Op::kPosition) return "position";
  if (expression.name != kNoName) {
    const Field& field = shape.fields[expression.name];
    if (expression.op == Op::kSum) return "sum(" + field.name + ')';
    return field.kind == Field::Kind::kWord ? "len(" + field.name + ')' : field.name;
  }
  const Operator& own = *std::ranges::find(kOperators, expression.op, &Operator::op);
  const std::string text = written_within(expression.operands[0], shape, own.binding - 1) +
                           std::string(own.sign) +
                           written_within(expression.operands[1], shape, own.binding);
  return own.binding > binding ? text : '(' + text + ')';
}

}  // namespace

Name parse_name(Tokens& tokens, const Shape& shape) {
  if (tokens.peek().kind != Token::Kind::kName)
    tokens.fail_for_want_of(Message("shape.wants-name"));
  const auto found = std::ranges::find(shape.fields, tokens.peek().text, &Field::name);
  if (found == shape.fields.end())
    tokens.fail(Message("shape.unknown-name", {{"name", tokens.peek().text}}));
  tokens.next();
  return static_cast<Name>(found - shape.fields.begin());
}

Expression parse_expression(Tokens& tokens, const Shape& shape) {
  return parse_binding(tokens, shape, 0);
}

std::string parse_literal(Tokens& tokens) {
  if (tokens.peek().kind == Token::Kind::kQuoted) return tokens.next().text;
  const bool is_negative = tokens.peek(1).kind == Token::Kind::kNumber && tokens.take("-");
  if (tokens.peek().kind != Token::Kind::kNumber)
    tokens.fail_for_want_of(Message("shape.wants-literal"));
  return (is_negative ? "-" : "") + tokens.next().text;
}

std::string written(const Expression& expression, const Shape& shape) {
  return written_within(expression, shape, 0);
}

std::string written_literal(const std::string& text) {
  const std::optional<Number> value = number_in(text);
  return value && std::abs(*value) <= kLargestNumber && spelled(*value) == text ? text
                                                                                : in_quotes(text);
}

}  // namespace tiltjudge::shapes

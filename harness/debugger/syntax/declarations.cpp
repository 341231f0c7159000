// Telling a declaration from an expression, without knowing which names are types.
#include "harness/debugger/syntax/parsers.h"

namespace tiltjudge::debugger {
namespace {

constexpr std::string_view kQualifiers =
    "const constexpr static final volatile register extern inline public private protected struct "
    "enum";
constexpr std::string_view kPlainTypes =
    "int char long short unsigned signed double float bool boolean byte void auto";

struct TypeName {
  std::string text;
  int end = 0;
};

/// Its text is empty if no type starts at `at`.
TypeName read_type(const Outline& code, int at) {
  TypeName type;
  const auto take = [&](int end) {
    for (; at < end; ++at) type.text += code[at].text;
  };
  while (code[at].is_one_of(kQualifiers)) ++at;
  if (code[at].kind == TokenKind::kName) {
    take(at + 1);
    const bool is_java = code.syntax == Syntax::kJava;
    while (code[at] == (is_java ? "." : "::")) take(at + 2);
    take(past_type_arguments(code, at));
  }
  while (code[at].is_one_of(kPlainTypes)) take(at + 1);
  while (code[at] == "[" && code[at + 1] == "]") take(at + 2);
  while (code[at].is_one_of(kQualifiers)) ++at;
  type.end = at;
  return type;
}

/// The end of an initialiser: a comma that is in no brackets and no list of type arguments.
int end_of_value(const Outline& code, Span span) {
  int at = span.begin;
  while (at < span.end && code[at] != ",")
    at = std::max(code.past(at), past_type_arguments(code, at));
  return std::min(at, span.end);
}

std::optional<Declarator> read_declarator(const Outline& code, Span span, std::string type) {
  int at = span.begin;
  for (; code[at].is_one_of("* & && const"); ++at) type += code[at] == "*" ? "*" : "";
  const bool is_pattern = code[at].opens() && (type.empty() || (type == "auto" && code[at] == "["));
  if (at >= span.end || (code[at].kind != TokenKind::kName && !is_pattern)) return std::nullopt;
  Declarator declarator{at, std::move(type)};
  for (at = code.past(at); at < span.end && code[at] == "["; at = code.past(at))
    declarator.type += "[]";
  if (at < span.end && code[at] == "=") {
    declarator.value = {at + 1, end_of_value(code, {at + 1, span.end})};
  } else if (at < span.end && code[at].opens()) {
    declarator.value = {at, code.past(at)};
  }
  declarator.end = std::max(at, declarator.value.end);
  if (declarator.end < span.end && code[declarator.end] != ",") return std::nullopt;
  return declarator;
}

}  // namespace

int past_type_arguments(const Outline& code, int at) {
  if (code[at] != "<" || !is_typed(code.syntax) || code.syntax == Syntax::kC) return at;
  int depth = 0;
  for (int next = at; code[next].kind != TokenKind::kEnd; ++next) {
    const Token& token = code[next];
    if (token.is_one_of("> >> >>>")) depth -= static_cast<int>(token.text.size());
    if (token == "<") ++depth;
    if (depth <= 0) return depth == 0 ? next + 1 : at;
    const bool is_empty_brackets = token.is_one_of("[ ]") && std::abs(token.partner - next) == 1;
    if (token.kind == TokenKind::kSymbol && !token.is_one_of("< > >> , :: . *") &&
        !is_empty_brackets)
      break;
  }
  return at;
}

std::vector<Declarator> declarators_of(const Outline& code, Span span) {
  const bool is_script = code.syntax == Syntax::kJavaScript;
  const TypeName type = is_script ? TypeName{"", span.begin + 1} : read_type(code, span.begin);
  if (is_script ? !code[span.begin].is_one_of("let const var") : type.text.empty()) return {};
  std::vector<Declarator> all;
  for (int at = type.end; at < span.end; at = all.back().end + 1) {
    std::optional<Declarator> next = read_declarator(code, {at, span.end}, type.text);
    if (!next) return {};
    all.push_back(std::move(*next));
  }
  return all;
}

std::vector<Declarator> parameters_of(const Outline& code, Span span) {
  std::vector<Declarator> all;
  for (int at = span.begin; at < span.end && is_typed(code.syntax);) {
    const int end = end_of_value(code, {at, span.end});
    for (Declarator& each : declarators_of(code, {at, end})) all.push_back(std::move(each));
    at = end + 1;
  }
  return all;
}

}  // namespace tiltjudge::debugger

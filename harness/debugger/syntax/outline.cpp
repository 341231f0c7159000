#include "harness/debugger/syntax/outline.h"

#include "harness/debugger/syntax/parsers.h"

namespace tiltjudge::debugger {
namespace {

/// Deeper code is no contest solution, and would overflow the parsers' stack.
constexpr int kMostDepth = 200;
constexpr std::size_t kMostTokens = 20'000;

bool is_too_deep(const std::vector<Token>& tokens) {
  int depth = 0;
  for (int index = 0; index < std::ssize(tokens) && depth <= kMostDepth; ++index) {
    if (tokens[index].partner >= 0) depth += tokens[index].partner > index ? 1 : -1;
  }
  return depth > kMostDepth;
}

}  // namespace

Outline::Outline(std::string source, Syntax language) : text(std::move(source)), syntax(language) {}

int Outline::find(Span span, std::string_view words) const {
  int at = span.begin;
  while (at < span.end && !(*this)[at].is_one_of(words)) at = past(at);
  return std::min(at, span.end);
}

std::vector<Span> Outline::split(Span span, std::string_view words) const {
  std::vector<Span> parts;
  for (int begin = span.begin; begin <= span.end; begin = parts.back().end + 1) {
    parts.push_back({begin, find({begin, span.end}, words)});
  }
  return parts;
}

std::string_view Outline::text_of(Span span) const {
  if (span.empty()) return {};
  const std::size_t begin = (*this)[span.begin].begin;
  return std::string_view(text).substr(begin, (*this)[span.end - 1].end() - begin);
}

std::string_view Outline::indent_of(int token) const {
  const std::size_t begin = (*this)[token].begin;
  const std::string_view line =
      std::string_view(text).substr(begin == 0 ? 0 : text.rfind('\n', begin - 1) + 1);
  return line.substr(0, line.find_first_not_of(" \t"));
}

int Outline::function_of(int body) const {
  while (body != 0 && !bodies[body].is_function) body = statements[bodies[body].owner].holder;
  return body;
}

bool Outline::is_within(int body, Kind kind) const {
  for (; body != 0 && !bodies[body].is_function; body = statements[bodies[body].owner].holder) {
    const Statement& owner = statements[bodies[body].owner];
    // The `else` of a Python loop is outside it.
    if (owner.kind == kind && (kind != Kind::kLoop || (*this)[bodies[body].head.begin] != "else"))
      return true;
  }
  return false;
}

bool Outline::is_executed(int body) const {
  if (body == 0) return !is_typed(syntax);
  return bodies[body].is_function || statements[bodies[body].owner].kind != Kind::kType;
}

std::unique_ptr<Outline> outline_of(std::string text, Syntax syntax) {
  auto outline = std::make_unique<Outline>(std::move(text), syntax);
  std::optional<Lexed> lexed = lex(outline->text, syntax);
  if (!lexed || lexed->tokens.size() > kMostTokens || is_too_deep(lexed->tokens)) return nullptr;
  outline->tokens = std::move(lexed->tokens);
  outline->macros = std::move(lexed->macros);
  outline->bodies.push_back({.span = {0, static_cast<int>(outline->tokens.size()) - 1}});
  (syntax == Syntax::kPython ? parse_indented : parse_braced)(*outline);
  return outline;
}

}  // namespace tiltjudge::debugger

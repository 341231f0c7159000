#include "harness/debugger/edits/layout.h"

#include <fmt/format.h>

#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

std::size_t start_of_line(const Outline& code, int token) {
  const std::size_t begin = code[token].begin;
  return begin == 0 ? 0 : code.text.rfind('\n', begin - 1) + 1;
}

std::size_t end_of_line(const Outline& code, int token) {
  return std::min(code.text.find('\n', code[token].end()), code.text.size());
}

std::string_view rest_of_line(const Outline& code, int token) {
  const std::size_t end = code[token].end();
  return std::string_view(code.text).substr(end, end_of_line(code, token) - end);
}

/// Not if a comment that runs over several lines begins or ends beside it.
bool owns_lines(const Outline& code, Span span) {
  const std::size_t indent = code[span.begin].begin - start_of_line(code, span.begin);
  const std::string_view rest = rest_of_line(code, span.end - 1);
  return indent == code.indent_of(span.begin).size() && code[span.end].starts_line &&
         (rest.find("/*") == std::string_view::npos || trimmed(rest).ends_with("*/"));
}

std::string indented(std::string_view statement, std::string_view indent) {
  std::string text;
  for (const std::string_view line : split_lines(statement))
    text += fmt::format("{}{}{}", text.empty() ? "" : "\n", line.empty() ? "" : indent, line);
  return text;
}

/// Gives braces to a body of one statement.
void add_braces(const Outline& code, const Body& body, std::vector<Patch>& patches) {
  const std::size_t open = code[body.span.begin - 1].end();
  patches.insert(patches.begin(), {open, open, " {"});
  if (owns_lines(code, body.span)) {
    const std::size_t close = end_of_line(code, body.span.end - 1);
    patches.push_back({close, close, fmt::format("\n{}}}", code.indent_of(body.span.begin - 1))});
  } else {
    const std::size_t close = code[body.span.end - 1].end();
    patches.push_back({close, close, " }"});
  }
}

}  // namespace

std::string code_of(const Outline& code, Span statement, const std::vector<Patch>& patches) {
  const std::string_view indent = code.indent_of(statement.begin);
  const std::string whole = patched(code.text_of(statement), patches, code[statement.begin].begin);
  std::string text;
  for (std::string_view line : split_lines(whole)) {
    if (line.starts_with(indent)) line.remove_prefix(indent.size());
    text.append(text.empty() ? "" : "\n").append(line);
  }
  return text;
}

std::string_view remark_on(const Outline& code, const Statement& statement) {
  return owns_lines(code, statement.span) ? rest_of_line(code, statement.span.end - 1) : "";
}

Patch removal(const Outline& code, const Statement& statement) {
  const Span span = statement.span;
  const Body& holder = code.bodies[statement.holder];
  const bool is_python = code.syntax == Syntax::kPython;
  Patch patch{code[span.begin].begin, code[span.end - 1].end(), ""};
  if (is_python ? holder.statements.size() == 1 : !holder.is_braced) {
    patch.text = is_python ? "pass" : "{}";
  } else if (owns_lines(code, span)) {
    patch.begin = start_of_line(code, span.begin);
    patch.end = std::min(end_of_line(code, span.end - 1) + 1, code.text.size());
  } else if (code[span.end].starts_line) {
    patch.begin = is_python ? code[span.begin - 2].end() : code[span.begin - 1].end();
  } else {
    const bool is_last = is_python && code[span.end + 1].starts_line;
    patch.end = is_last ? code[span.end].end() : code[span.end + (is_python ? 1 : 0)].begin;
  }
  return patch;
}

std::vector<Patch> insertion(const Outline& code, const Site& gap, std::string_view statement,
                             std::string_view remark) {
  const Body& body = code.bodies[gap.body];
  const bool follows = gap.statement >= 0;
  const Span anchor = code.statements[follows ? gap.statement : body.statements.at(0)].span;
  const bool is_python = code.syntax == Syntax::kPython;
  std::vector<Patch> patches;
  if (owns_lines(code, anchor)) {
    const std::string lines = indented(statement, code.indent_of(anchor.begin)).append(remark);
    const std::size_t at =
        follows ? end_of_line(code, anchor.end - 1) : start_of_line(code, anchor.begin);
    patches.push_back({at, at, follows ? '\n' + lines : lines + '\n'});
  } else {
    if (statement.find('\n') != std::string_view::npos ||
        (is_python && statement.starts_with("if")))
      return {};
    const std::string_view before = follows ? code[anchor.end - 1].text : statement;
    const char* joint = before.ends_with(';') || (!is_python && before.ends_with('}')) ? " " : "; ";
    const std::size_t at = follows ? code[anchor.end - 1].end() : code[anchor.begin].begin;
    patches.push_back(
        {at, at,
         follows ? fmt::format("{}{}", joint, statement) : fmt::format("{}{}", statement, joint)});
  }
  if (!is_python && !body.is_braced) add_braces(code, body, patches);
  return patches;
}

}  // namespace tiltjudge::debugger

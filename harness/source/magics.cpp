#include "harness/source/magics.h"

#include <algorithm>
#include <utility>

#include "harness/source/comments.h"
#include "harness/support/text.h"

namespace tiltjudge::source {
namespace {

/// How many lines the statement at the start of `text` takes. Within it, `%` and `!` are Python's.
std::size_t lines_of_statement(std::string_view text) {
  std::size_t at = 0;
  for (long brackets = 0; at < text.size();) {
    const Piece piece = piece_at(text, at, Syntax::kPython);
    at += text.substr(at).starts_with("\\\n") ? 2 : piece.text.size();
    brackets += std::ranges::count("([{", piece.text[0]) - std::ranges::count(")]}", piece.text[0]);
    if (brackets <= 0 && !piece.is_literal && piece.text.ends_with('\n')) break;
  }
  return std::ranges::count(text.substr(0, at), '\n');
}

bool is_timed(std::string_view line) {
  return line.substr(std::min(line.find_first_of("%!"), line.size())).starts_with("%time ");
}

/// Of a line that starts a statement. A command may also be the value in `name = !command`.
std::string without_magic(const std::string& line) {
  const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
  const std::size_t start = std::min(line.find_first_of("%!#'\"("), line.size());
  const std::string before = line.substr(0, start);
  const std::string_view command = std::string_view(line).substr(start);
  const bool is_magic = (command.starts_with('%') || command.starts_with('!')) &&
                        (start == indent || trimmed(before).ends_with('='));
  const bool asks_for_help = command.empty() && holds_any(line, {"?"});
  if (!is_magic && !asks_for_help) return line;
  if (is_timed(command)) return before + std::string(trimmed(command.substr(6)));
  if (is_magic && start > indent) return before + "None";
  return indent > 0 ? line.substr(0, indent) + "pass" : "";
}

}  // namespace

void remove_magics(std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text.append(line) += '\n';
  std::string_view rest = text;
  std::size_t unread = 0;  // Lines of the statement under way.
  bool is_in_a_command = false;
  for (std::string& line : lines) {
    std::string plain = is_in_a_command ? "" : unread > 0 ? line : without_magic(line);
    const bool is_command = plain != line && (is_in_a_command || !is_timed(line));
    if (!is_command && unread == 0) unread = lines_of_statement(rest);
    if (unread > 0) --unread;
    is_in_a_command = is_command && line.ends_with('\\');
    rest.remove_prefix(line.size() + 1);
    line = std::move(plain);
  }
}

}  // namespace tiltjudge::source

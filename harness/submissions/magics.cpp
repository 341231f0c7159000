#include "harness/submissions/magics.h"

#include <algorithm>
#include <utility>

#include "harness/support/text.h"

namespace tiltjudge::submissions {
namespace {

/// What is left open at the end of a line. Within that, `%` and `!` are Python's.
struct OpenStatement {
  int brackets = 0;
  std::string quote;
  bool has_backslash = false;

  bool is_open() const { return brackets > 0 || !quote.empty() || has_backslash; }

  void read(std::string_view line) {
    has_backslash = false;
    for (std::size_t at = 0; at < line.size() && (line[at] != '#' || !quote.empty()); ++at) {
      const char sign = line[at];
      if (sign == '\\') {
        has_backslash = ++at == line.size();
      } else if (!quote.empty()) {
        if (line.substr(at).starts_with(quote)) at += std::exchange(quote, "").size() - 1;
      } else if (sign == '"' || sign == '\'') {
        quote.assign(line.substr(at).starts_with(std::string(3, sign)) ? 3 : 1, sign);
        at += quote.size() - 1;
      } else {
        brackets +=
            static_cast<int>(std::ranges::count("([{", sign) - std::ranges::count(")]}", sign));
      }
    }
  }
};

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
  if (command.starts_with("%time ")) return before + std::string(trimmed(command.substr(6)));
  if (is_magic && start > indent) return before + "None";
  return indent > 0 ? line.substr(0, indent) + "pass" : "";
}

}  // namespace

void remove_magics(std::vector<std::string>& lines) {
  OpenStatement statement;
  bool is_in_a_command = false;
  for (std::string& line : lines) {
    std::string plain = is_in_a_command ? "" : statement.is_open() ? line : without_magic(line);
    statement.read(plain);
    is_in_a_command = plain != line && line.ends_with('\\') && !statement.is_open();
    line = std::move(plain);
  }
}

}  // namespace tiltjudge::submissions

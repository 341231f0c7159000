#include "harness/source/input_output.h"

#include <algorithm>
#include <array>

#include "harness/source/comments.h"
#include "harness/support/files.h"
#include "harness/support/text.h"

namespace tiltjudge::source {
namespace {

bool looks_like_input_file(std::string_view literal) {
  const fs::path name = fs::path(literal).filename();
  if (name.string().find("out") != std::string_view::npos) return false;
  return name.extension() == ".txt" || name.extension() == ".in" || name.extension() == ".inp" ||
         name.extension() == ".dat" || name == "input";
}

/// Whether the file whose name stands between `head` and `tail` is opened for writing.
bool is_opened_to_write(std::string_view head, std::string_view tail) {
  const std::size_t mode = tail.find_first_not_of(", ");
  if (mode != std::string_view::npos && tail.starts_with(',')) {
    for (const char* start : {"\"w", "\"a", "'w", "'a"}) {
      if (tail.substr(mode).starts_with(start)) return true;
    }
  }
  constexpr std::array kWriters{"ofstream",    "Writer",    "OutputStream",
                                "PrintStream", "writeFile", "appendFile"};
  return std::ranges::any_of(
      kWriters, [&](std::string_view name) { return head.find(name) != std::string_view::npos; });
}

}  // namespace

bool reads_input(std::string_view code) {
  return holds_any(code, {"input(", "stdin", "open(0", "readFileSync", "readline"});
}

bool prints(std::string_view code) {
  return holds_any(code, {"print(", "print (", "stdout", "console.log"});
}

std::string named_input_file(std::string_view text, Syntax syntax) {
  for (std::size_t at = 0; at < text.size();) {
    const Piece piece = piece_at(text, at, syntax);
    const std::string_view before = text.substr(0, at);
    at += piece.text.size();
    if (!piece.is_literal || piece.text.size() < 2) continue;
    const std::string_view name = piece.text.substr(1, piece.text.size() - 2);
    if (!looks_like_input_file(name)) continue;
    const std::string_view head = before.substr(before.rfind('\n') + 1);
    // A language that a user describes may start its comments so.
    if (trimmed(head).starts_with("# ")) continue;
    if (!is_opened_to_write(head, text.substr(at))) return std::string(name);
  }
  return "";
}

}  // namespace tiltjudge::source

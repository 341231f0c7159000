#include "harness/run/build/source_text.h"

#include <algorithm>
#include <array>

#include "harness/source/comments.h"
#include "harness/support/files.h"
#include "harness/support/text.h"

namespace tiltjudge::run {
namespace {

using std::string_view;
bool looks_like_input_file(string_view literal) {
  const fs::path name = fs::path(literal).filename();
  if (name.string().find("out") != string_view::npos) return false;
  return name.extension() == ".txt" || name.extension() == ".in" || name.extension() == ".inp" ||
         name.extension() == ".dat" || name == "input";
}

/// Whether the file whose name stands between `head` and `tail` is opened for writing.
bool is_opened_to_write(string_view head, string_view tail) {
  const std::size_t mode = tail.find_first_not_of(", ");
  if (mode != string_view::npos && tail.starts_with(',')) {
    for (const char* start : {"\"w", "\"a", "'w", "'a"}) {
      if (tail.substr(mode).starts_with(start)) return true;
    }
  }
  constexpr std::array kWriters{"ofstream",    "Writer",    "OutputStream",
                                "PrintStream", "writeFile", "appendFile"};
  return std::ranges::any_of(
      kWriters, [&](string_view name) { return head.find(name) != string_view::npos; });
}

string_view input_file_on(string_view line) {
  constexpr string_view kQuotes = "\"'`";
  for (auto open = line.find_first_of(kQuotes); open != string_view::npos;) {
    const auto close = line.find(line[open], open + 1);
    if (close == string_view::npos) break;
    const string_view literal = line.substr(open + 1, close - open - 1);
    if (looks_like_input_file(literal) &&
        !is_opened_to_write(line.substr(0, open), line.substr(close + 1)))
      return literal;
    open = line.find_first_of(kQuotes, close + 1);
  }
  return {};
}

}  // namespace

std::string with_utf8_declared(std::string text) {
  std::size_t start = 0;
  for (int line = 0; line < 2 && start < text.size(); ++line) {
    const std::size_t length = std::min(text.find('\n', start), text.size()) - start;
    const string_view words = string_view(text).substr(start, length);
    const bool declares =
        words.find("coding:") != string_view::npos || words.find("coding=") != string_view::npos;
    if (declares && split_tokens(words)[0].starts_with('#')) {
      return text.replace(start, length, "# coding: utf-8");
    }
    start += length + 1;
  }
  return text;
}

std::string with_ordinary_start(std::string text) {
  if (source::code_only(text, source::Syntax::kCpp).find("__libc_start_main") == std::string::npos)
    return text;
  return "#define __libc_start_main tiltjudge_start\n#define main tiltjudge_main\n#line 1\n" +
         text +
         "\n#undef main\nint main(int count, char** words) {\n"
         "  void (*volatile start)(void*, int, char**) = (void (*)(void*, int, "
         "char**))tiltjudge_start;\n"
         "  start((void*)&tiltjudge_main, count, words);\n  __builtin_trap();\n}\n";
}

std::string named_input_file(string_view text) {
  for (const string_view line : split_lines(text)) {
    const auto words = split_tokens(line);
    if (words.empty() || words[0].starts_with("//") || words[0] == "#") continue;
    if (const string_view name = input_file_on(line); !name.empty()) return std::string(name);
  }
  return "";
}

}  // namespace tiltjudge::run

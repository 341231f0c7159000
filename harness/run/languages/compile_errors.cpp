#include "harness/run/languages/compile_errors.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "harness/run/cold/causes.h"
#include "harness/source/comments.h"
#include "harness/source/language.h"
#include "harness/support/text.h"

namespace tiltjudge::run {
namespace {

constexpr std::size_t kMessageLines = 60;
constexpr std::size_t kMessageBytes = 8 << 10;
constexpr std::size_t kLongestDiagnostic = 300;
constexpr std::size_t kMostOwnErrors = 5;

/// A file that includes itself is named once for each level.
std::string without_repeated_lines(std::string_view words) {
  std::vector<std::string_view> lines = split_lines(words);
  lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
  return words.empty() ? "" : fmt::format("{}\n", fmt::join(lines, "\n"));
}

/// GCC's errors in the user's files, each with its quoted code and its first note there. One in a
/// system header is given the place of the user's line that led to it. Empty if there is none.
std::string own_errors(std::string_view words) {
  std::string kept;
  std::string_view led_from;
  std::size_t errors = 0;
  bool keeps_quote = false;
  bool keeps_note = false;
  for (const std::string_view line : split_lines(words)) {
    if (line.starts_with(' ')) {
      if (keeps_quote && holds_any(line, {" |"}))
        kept += excerpt(line, 1, kLongestDiagnostic) + '\n';
      continue;
    }
    const bool is_own = !line.starts_with('/') && !line.starts_with("In file included");
    const std::size_t error = line.find(" error: ");
    const bool is_error = error != std::string_view::npos && !line.starts_with("collect2");
    if (is_own && holds_any(line, {"required from"}))
      led_from = line.substr(0, line.find(": ") + 1);
    if (is_error && (is_own || !led_from.empty()) && ++errors > kMostOwnErrors) break;
    keeps_quote =
        is_own && (is_error || (holds_any(line, {" note: "}) && std::exchange(keeps_note, false)));
    if (keeps_quote) kept += excerpt(line, 1, kLongestDiagnostic) + '\n';
    if (is_error && !is_own && !led_from.empty()) {
      const std::string_view place = std::exchange(led_from, {});
      if (kept.find(place) == std::string::npos)
        kept.append(place) += excerpt(line.substr(error), 1, kLongestDiagnostic) + '\n';
    }
    if (is_error || holds_any(line, {" warning: "})) keeps_note = is_error && is_own;
  }
  return kept;
}

/// One that is included in quotes and was not found. Empty if there is none.
std::string_view missing_own_header(std::string_view errors, const Built& built) {
  const std::size_t end = errors.find(": No such file or directory");
  if (end == std::string_view::npos) return {};
  const std::string_view header = errors.substr(0, end).substr(errors.rfind(' ', end) + 1);
  return holds_any(built.text, {fmt::format("\"{}\"", header)}) ? header : "";
}

Messages hints_for(std::string_view words, const Built& built) {
  const bool is_c = built.language == "c";
  const std::string code = source::code_only(built.text, source::Syntax::kCpp);
  if (is_c && source::has_signs_of_cpp(code)) return {Message("hint.cpp-in-c")};
  std::string errors;
  for (const std::string_view line : split_lines(words)) {
    if (holds_any(line, {"error", "undefined reference"})) errors.append(line) += '\n';
  }
  Messages hints;
  for (const char* header : {"pch.h", "stdafx.h", "conio.h", "windows.h", "Windows.h", "tchar.h"}) {
    if (holds_any(errors, {header})) hints.push_back({"hint.windows-header", {{"header", header}}});
  }
  for (const auto& [header, package] :
       {std::pair{" boost/", "libboost-dev"}, {" gmp", "libgmp-dev"}}) {
    if (holds_any(errors, {fmt::format("fatal error:{}", header)}))
      hints.push_back({"hint.library", {{"package", package}}});
  }
  if (const std::string_view header = missing_own_header(errors, built);
      hints.empty() && !header.empty())
    hints.push_back({"hint.own-header", {{"header", header}}});
  for (const std::string_view name :
       {"scanf", "printf", "gets", "strcpy", "strcat", "fopen", "freopen", "memcpy"}) {
    if (holds_any(errors, {fmt::format("{}_s", name)}))
      hints.push_back({"hint.secure", {{"name", name}}});
  }
  const auto needs = [&](std::initializer_list<std::string_view> names, std::string_view header) {
    for (const std::string_view name : names) {
      if (!holds_any(errors, {fmt::format("{}\u2019 was not declared", name),
                              fmt::format("{}\u2019 undeclared", name),
                              fmt::format("{}' was not declared", name),
                              fmt::format("{}' undeclared", name)}))
        continue;
      hints.push_back(
          {"hint.include",
           {{"name", name},
            {"header", is_c ? fmt::format("{}.h", header) : fmt::format("c{}", header)}}});
      return;
    }
  };
  needs({"INT_MAX", "INT_MIN", "LLONG_MAX", "LLONG_MIN", "LONG_MAX"}, "limits");
  needs({"memset", "memcpy", "strlen", "strcmp", "strcpy"}, "string");
  needs({"sqrt", "pow", "floor", "ceil"}, "math");
  if (holds_any(errors, {"__int64"})) hints.emplace_back("hint.int64");
  if (holds_any(errors, {"must return"}) && holds_any(code, {"void main"}))
    hints.emplace_back("hint.void-main");
  return hints;
}

}  // namespace

CompileError compile_error(const BuildFailure& failure, const std::string& stored_name,
                           const Built& built) {
  const std::string all_words = with_users_name(failure.words, "", stored_name, built.file_name);
  const bool is_gnu = built.language == "c" || built.language == "c++";
  const std::string own = is_gnu ? own_errors(all_words) : "";
  const std::string words =
      excerpt(without_repeated_lines(own.empty() ? all_words : own), kMessageLines, kMessageBytes);
  if (!failure.stopped_by.empty())
    return {Message("compile.stopped", {{"cause", failure.stopped_by}, {"words", words}})};
  // A linker's way of saying it is long and starts in the C library.
  if (holds_any(words, {"undefined reference to `main'"}))
    return {Message("compile.no-main", {{"file", built.file_name}, {"words", words}})};
  const Messages hints = is_gnu ? hints_for(all_words, built) : Messages();
  if (hints.empty()) return {verbatim(words), all_words};
  return {Message("compile.hinted", {{"words", trimmed(words)}, {"hints", hints}}), all_words};
}

}  // namespace tiltjudge::run

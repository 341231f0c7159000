#include "harness/source/pastes.h"

#include <algorithm>
#include <charconv>
#include <span>

#include "harness/support/text.h"

namespace tiltjudge::source {
namespace {

constexpr std::size_t kLeastNumberedLines = 5;

std::string without_odd_spaces(std::string text) {
  for (const char* wide : {"\u00A0", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006", "\u2007",
                           "\u2008", "\u2009", "\u200A", "\u202F", "\u3000"})
    text = replaced(text, wide, " ");
  for (const char* empty : {"\u200B", "\u200C", "\u200D", "\u2060", "\uFEFF"})
    text = replaced(text, empty, "");
  return text;
}

struct Numbered {
  long number = -1;
  std::size_t end = 0;  ///< Of the number, and of any sign after it.
};

Numbered number_of(std::string_view line) {
  const std::size_t start = std::min(line.find_first_not_of(" \t"), line.size());
  long number = 0;
  const auto [after, error] =
      std::from_chars(line.data() + start, line.data() + line.size(), number);
  if (error != std::errc{} || number < 0) return {};
  const std::size_t end = after - line.data();
  if (line.substr(end).starts_with(" |")) return {number, end + 2};
  return {number,
          end < line.size() && std::string_view(".:|)").find(line[end]) != std::string_view::npos
              ? end + 1
              : end};
}

/// The code starts in one column, or else one fixed gap after numbers of different lengths.
void take_numbers_off(std::span<std::string> lines) {
  const auto gap_in = [](const std::string& line) {
    const std::size_t end = number_of(line).end;
    const std::size_t code = line.find_first_not_of(" \t", end);
    return code == std::string::npos ? code : code - end;
  };
  std::size_t gap = std::string::npos;
  std::size_t column = std::string::npos;
  std::size_t widest = 0;
  for (const std::string& line : lines) {
    widest = std::max(widest, number_of(line).end);
    if (gap_in(line) == std::string::npos) continue;
    gap = std::min(gap, gap_in(line));
    column = std::min(column, number_of(line).end + gap_in(line));
  }
  const bool is_aligned =
      column >= widest + (gap > 0 ? 1 : 0) && lines.front().find('\t') == std::string::npos;
  for (std::string& line : lines)
    line.erase(0, gap == std::string::npos ? gap : is_aligned ? column : number_of(line).end + gap);
}

bool remove_line_numbers(std::vector<std::string>& lines) {
  bool found = false;
  for (std::size_t first = 0, end = 0; first < lines.size(); first = std::max(end, first + 1)) {
    const long start = number_of(lines[first]).number;
    std::size_t count = 0;
    for (end = first; start >= 0 && end < lines.size(); ++end) {
      if (trimmed(lines[end]).empty()) continue;
      if (number_of(lines[end]).number - static_cast<long>(count) != start) break;
      ++count;
    }
    if (count < kLeastNumberedLines) continue;
    take_numbers_off(std::span(lines).subspan(first, end - first));
    found = true;
  }
  return found;
}

/// Color Scripter signs its name below the code, and Tistory adds its address to a copy.
bool remove_page_marks(std::vector<std::string>& lines) {
  bool found = false;
  for (std::string& line : lines) {
    const std::string_view words = trimmed(line);
    const bool is_signature = words.starts_with("Colored by Color Scripter") ||
                              words.starts_with("출처: http") ||
                              (words == "cs" && &line == &lines.back());
    if (!words.starts_with("```") && !is_signature) continue;
    line.clear();
    found = true;
  }
  return found;
}

}  // namespace

CleanedPaste cleaned_paste(std::string_view text) {
  CleanedPaste paste;
  const std::string spaced = without_odd_spaces(std::string(text));
  if (spaced != text) paste.removed.emplace_back("paste.spaces");
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(spaced)) lines.emplace_back(line);
  if (remove_line_numbers(lines)) paste.removed.emplace_back("paste.numbers");
  if (remove_page_marks(lines)) paste.removed.emplace_back("paste.marks");
  for (const std::string& line : lines) paste.text.append(line) += '\n';
  return paste;
}

}  // namespace tiltjudge::source

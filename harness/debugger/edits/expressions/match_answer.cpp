// Printed text that is spelled otherwise in the right answers.
#include <fmt/format.h>

#include <cctype>
#include <numeric>
#include <utility>

#include "harness/debugger/edits/formats.h"
#include "harness/debugger/edits/kinds.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

constexpr std::size_t kLongestAnswerLine = 120;
constexpr std::size_t kMostAnswerLines = 24;

/// The share of the longer text that must change to give the other.
double unlikeness(std::string_view one, std::string_view other) {
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : one) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at)
      diagonal = std::exchange(row[at], std::min({row[at] + 1, row[at - 1] + 1,
                                                  diagonal + (letter == other[at - 1] ? 0 : 1)}));
  }
  return static_cast<double>(row.back()) /
         static_cast<double>(std::max({one.size(), other.size(), std::size_t{1}}));
}

/// Those that can stand in a literal as they are.
std::vector<std::string_view> plain_lines_of(std::span<const std::string> answers) {
  std::vector<std::string_view> lines;
  for (const std::string& answer : answers) {
    const std::vector<std::string_view> own = split_lines(answer);
    for (const std::string_view line : std::span(own).first(std::min<std::size_t>(own.size(), 3))) {
      const std::string_view text = trimmed(line);
      const auto is_plain = [](unsigned char byte) { return byte >= ' '; };
      if (!text.empty() && text.size() <= kLongestAnswerLine && lines.size() < kMostAnswerLines &&
          text.find_first_of("\"'\\%{}$`") == std::string_view::npos &&
          std::ranges::all_of(text, is_plain) && std::ranges::count(lines, text) == 0)
        lines.push_back(text);
    }
  }
  return lines;
}

std::vector<std::string_view> numbers_in(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789";
  std::vector<std::string_view> numbers;
  for (std::size_t at = text.find_first_of(kDigits); at != std::string_view::npos;) {
    std::size_t end = std::min(text.find_first_not_of(kDigits, at), text.size());
    if (end + 1 < text.size() && text[end] == '.' && text.find_first_of(kDigits, end) == end + 1)
      end = std::min(text.find_first_not_of(kDigits, end + 1), text.size());
    if (at > 0 && text[at - 1] == '-') --at;
    numbers.push_back(text.substr(at, end - at));
    at = text.find_first_of(kDigits, end);
  }
  return numbers;
}

/// `line`, with the conversions of `format` for the numbers that vary. Empty if they do not match.
std::string as_format(std::string_view line, std::string_view format) {
  const std::vector<std::string_view> conversions = conversions_in(format);
  std::vector<std::string_view> numbers = numbers_in(line);
  if (conversions.empty() || numbers.empty()) return std::string(line);
  std::string fixed(format);
  for (const std::string_view conversion : conversions) fixed = replaced(fixed, conversion, " ");
  for (const std::string_view own : numbers_in(fixed)) {
    if (numbers.size() > conversions.size()) std::erase(numbers, own);
  }
  if (numbers.size() != conversions.size()) return "";
  std::vector<Patch> patches;
  for (const std::string_view number : numbers) {
    std::string conversion(conversions[patches.size()]);
    const std::size_t point = number.find('.');
    if (conversion.ends_with('f'))
      conversion =
          fmt::format("%.{}f", point == std::string_view::npos ? 0 : number.size() - point - 1);
    const auto begin = static_cast<std::size_t>(number.data() - line.data());
    patches.push_back({begin, begin + number.size(), conversion});
  }
  return patches.empty() ? "" : patched(line, patches);
}

bool has_letters(std::string_view text) {
  std::string fixed(text);
  for (const std::string_view conversion : conversions_in(text))
    fixed = replaced(fixed, conversion, "");
  return std::ranges::any_of(fixed, [](unsigned char byte) { return std::isalpha(byte) != 0; });
}

void match_lines(const Node& node, std::string_view text, Editor& editor) {
  const std::vector<std::string_view> lines = plain_lines_of(editor.answers);
  const bool is_expected = std::ranges::any_of(
      lines, [&](std::string_view line) { return as_format(line, text) == text; });
  for (const std::string_view line : lines) {
    const std::string other = as_format(line, text);
    // A number that is copied from one answer is seldom right for the next.
    const bool is_copied = conversions_in(other).empty() && !numbers_in(other).empty();
    if (other.empty() || (is_copied && (other.size() > 3 || !conversions_in(text).empty())))
      continue;
    const double change = unlikeness(lower_case(text), lower_case(other));
    const bool drops_values = conversions_in(other).size() < conversions_in(text).size();
    editor.replace(node, text, other,
                   (is_copied     ? 2.3
                    : is_expected ? 1.7
                                  : 0.6 + change) +
                       (drops_values ? 0.8 : 0));
  }
  for (const std::string_view word : split_tokens(text)) {
    const auto holds_it = [&](std::string_view line) {
      return std::ranges::count(split_tokens(line), word) > 0;
    };
    if (!has_letters(word) || !conversions_in(word).empty() || std::ranges::any_of(lines, holds_it))
      continue;
    for (const std::string_view line : lines) {
      for (const std::string_view other : split_tokens(line)) {
        if (unlikeness(lower_case(word), lower_case(other)) < 0.35)
          editor.replace(node, word, other, 0.9);
      }
    }
  }
}

}  // namespace

void match_answer(const Node& node, Editor& editor) {
  if (node.kind != Kind::kString || node.text.size() < 2 || node.text.size() > kLongestAnswerLine ||
      node.text.front() != node.text.back() || !prints(node.statement()) ||
      (node.text.front() == '\'' && is_typed(editor.tree.syntax)))
    return;
  const std::string_view whole = node.text.substr(1, node.text.size() - 2);
  std::string_view text = whole;
  while (text.ends_with("\\n")) text.remove_suffix(2);
  if (!trimmed(text).empty()) match_lines(node, trimmed(text), editor);
  if (text.size() < whole.size() || whole.ends_with(' ')) {
    const std::size_t blank = whole.ends_with(' ') ? 1 : 2;
    return editor.replace(node, whole.substr(whole.size() - blank), "", 2.2);
  }
  editor.replace(node, whole.substr(whole.size()), " ", 1.2);
  editor.replace(node, whole.substr(whole.size()), "\\n", 1.3);
}

}  // namespace tiltjudge::debugger

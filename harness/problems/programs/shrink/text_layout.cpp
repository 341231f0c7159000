#include "harness/problems/programs/shrink/text_layout.h"

#include <algorithm>
#include <charconv>
#include <optional>

#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

/// A row of digits such as 0110 is no number.
std::optional<long long> integer_in(std::string_view token) {
  long long value = 0;
  const auto [end, error] = std::from_chars(token.begin(), token.end(), value);
  if (error != std::errc{} || end != token.end() || (token.size() > 1 && token[0] == '0'))
    return std::nullopt;
  return value;
}

}  // namespace

Layout::Layout(std::string_view text) : lines_(split_lines(text)) {
  for (std::string_view rest : lines_) {
    const std::size_t line = widths_.size();
    std::size_t width = 0;
    while (!take_token(rest).empty()) ++width;
    if (line == 0 || width != widths_.back()) runs_.push_back({line, line});
    ++runs_.back().end;
    widths_.push_back(width);
  }
}

std::vector<Number> Layout::numbers_in(std::size_t line, std::size_t most) const {
  std::vector<Number> numbers;
  std::string_view rest = lines_[line];
  for (std::size_t token = 0; token < std::min(most, widths_[line]); ++token) {
    if (const auto value = integer_in(take_token(rest))) numbers.push_back({line, token, *value});
  }
  return numbers;
}

std::string Layout::changed_line(std::size_t line, const Change& change) const {
  const Columns& columns = change.columns;
  const bool is_cut =
      columns.lines.holds(line) &&
      columns.width == (columns.are_characters ? characters_in(line) : tokens_in(line));
  const Range cut = is_cut ? change.dropped_columns : Range();
  if (is_cut && columns.are_characters)
    return std::string(lines_[line]).erase(cut.begin, cut.size());
  std::string text;
  std::string_view rest = lines_[line];
  for (std::size_t token = 0; token < widths_[line]; ++token) {
    const std::string_view word = take_token(rest);
    if (cut.holds(token)) continue;
    std::optional<long long> value;
    if (change.filled_lines.holds(line) && change.filled_tokens.holds(token)) {
      const auto old = integer_in(word);
      if (old && *old >= change.least && *old <= change.most) value = change.fill;
    }
    for (const Number& number : change.set) {
      if (number.line == line && number.token == token) value = number.value;
    }
    if (!text.empty()) text += ' ';
    value ? text.append(std::to_string(*value)) : text.append(word);
  }
  return text;
}

std::string Layout::with(const Change& change) const {
  std::string text;
  for (std::size_t line = 0; line < lines(); ++line) {
    if (change.dropped_lines.holds(line)) continue;
    const bool is_touched = change.columns.lines.holds(line) || change.filled_lines.holds(line) ||
                            std::ranges::count(change.set, line, &Number::line) > 0;
    is_touched ? text.append(changed_line(line, change)) : text.append(lines_[line]);
    text += '\n';
  }
  return text;
}

}  // namespace tiltjudge::programs

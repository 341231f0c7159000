#include "harness/support/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace tiltjudge {
namespace {

bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

}  // namespace

std::size_t characters_in(std::string_view text) {
  return text.size() - std::ranges::count_if(text, is_continuation);
}

std::string excerpt(std::string_view bytes, std::size_t most_lines, std::size_t most_bytes) {
  std::size_t end = 0;
  for (std::size_t lines = 0; end < std::min(bytes.size(), most_bytes) && lines < most_lines;
       ++end) {
    if (bytes[end] == '\n') ++lines;
  }
  if (end == bytes.size()) return std::string(bytes);
  for (int step = 0; step < 3 && end > 0 && is_continuation(bytes[end]); ++step) --end;
  return fmt::format("{}... (+{} B)", bytes.substr(0, end), with_commas(bytes.size() - end));
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

std::string_view take_token(std::string_view& text) {
  const auto* start = std::find_if_not(text.begin(), text.end(), is_space);
  const auto* end = std::find_if(start, text.end(), is_space);
  text = {end, text.end()};
  return {start, end};
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split_tokens(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (auto token = take_token(text); !token.empty(); token = take_token(text))
    tokens.push_back(token);
  return tokens;
}

std::string with_fields(std::string_view text,
                        const std::function<std::string(std::string_view)>& fill) {
  std::string filled;
  for (auto open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
    const std::size_t close = text.find('}', open);
    if (close == std::string_view::npos) break;
    filled.append(text.substr(0, open)) += fill(text.substr(open + 1, close - open - 1));
    text.remove_prefix(close + 1);
  }
  return filled.append(text);
}

std::string with_commas(std::uint64_t number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return lower;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

bool holds_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts,
                             [&](auto part) { return text.find(part) != std::string_view::npos; });
}

}  // namespace tiltjudge

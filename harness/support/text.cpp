#include "harness/support/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <span>

namespace tiltjudge {
namespace {

struct Character {
  char32_t code;
  std::size_t length;
};

struct Range {
  char32_t first;
  char32_t last;
};

/// Controls, odd spaces, fillers, direction overrides, tags and non-characters.
constexpr auto kInvisible = std::to_array<Range>({{0x80, 0xA0},
                                                  {0xAD, 0xAD},
                                                  {0x61C, 0x61C},
                                                  {0x115F, 0x1160},
                                                  {0x180E, 0x180E},
                                                  {0x2000, 0x200F},
                                                  {0x2028, 0x202F},
                                                  {0x205F, 0x206F},
                                                  {0x3000, 0x3000},
                                                  {0x3164, 0x3164},
                                                  {0xFEFF, 0xFEFF},
                                                  {0xFFF9, 0xFFFB},
                                                  {0xFFFE, 0xFFFF},
                                                  {0xE0000, 0xE007F}});

/// Own tables rather than wcwidth, whose answers depend on the locale.
constexpr auto kWide = std::to_array<Range>({{0x1100, 0x115F},
                                             {0x2E80, 0xA4CF},
                                             {0xAC00, 0xD7A3},
                                             {0xF900, 0xFAFF},
                                             {0xFE30, 0xFE6F},
                                             {0xFF00, 0xFF60},
                                             {0xFFE0, 0xFFE6},
                                             {0x1F300, 0x1FAFF},
                                             {0x20000, 0x3FFFD}});

/// Accents, and the vowels and finals of the decomposed Hangul that macOS puts in file names.
constexpr auto kCombining =
    std::to_array<Range>({{0x300, 0x36F}, {0x1160, 0x11FF}, {0x3099, 0x309A}, {0xFE00, 0xFE0F}});

bool within(std::span<const Range> ranges, char32_t code) {
  return std::any_of(ranges.begin(), ranges.end(),
                     [&](Range range) { return code >= range.first && code <= range.last; });
}

bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

/// The first character of `bytes`, unless it is not valid UTF-8.
std::optional<Character> decode(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes[0]);
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return Character{lead, 1};
  if (length == 1 || length > 4 || length > bytes.size()) return std::nullopt;
  char32_t code = lead & (0x7F >> length);
  for (const char byte : bytes.substr(1, length - 1)) {
    if (!is_continuation(byte)) return std::nullopt;
    code = code << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
  if (code < kLeast[length] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) {
    return std::nullopt;
  }
  return Character{code, length};
}

std::string escaped(std::string_view bytes, std::string_view line_end) {
  std::string text;
  while (!bytes.empty()) {
    const auto character = decode(bytes);
    const auto [code, length] = character.value_or(Character{0, 1});
    if (code == '\n') {
      text += line_end;
    } else if (code == '\r' || code == '\t') {
      text += code == '\r' ? "\\r" : "\\t";
    } else if (code < ' ' || code == 0x7F || (code == '[' && text.ends_with("##"))) {
      text += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes[0]));
    } else if (within(kInvisible, code)) {
      text += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      text += bytes.substr(0, length);
    }
    bytes.remove_prefix(length);
  }
  return text;
}

std::string replaced(std::string_view text, char old_char, std::string_view new_text) {
  std::string result;
  for (const char& c : text) result += c == old_char ? new_text : std::string_view(&c, 1);
  return result;
}

}  // namespace

std::string visible(std::string_view bytes) { return escaped(bytes, "\n"); }

std::string visible_line(std::string_view bytes) { return escaped(bytes, "\\n"); }

std::string excerpt(std::string_view bytes, std::size_t most_lines, std::size_t most_bytes) {
  std::size_t end = 0;
  for (std::size_t lines = 0; end < std::min(bytes.size(), most_bytes) && lines < most_lines;
       ++end) {
    if (bytes[end] == '\n') ++lines;
  }
  if (end == bytes.size()) return std::string(bytes);
  for (int step = 0; step < 3 && end > 0 && is_continuation(bytes[end]); ++step) --end;
  return fmt::format("{}... ({} more)", bytes.substr(0, end), counted(bytes.size() - end, "byte"));
}

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const auto [code, length] = decode(text).value_or(Character{'?', 1});
    width += within(kCombining, code) ? 0 : within(kWide, code) ? 2 : 1;
    text.remove_prefix(length);
  }
  return width;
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

std::string with_commas(std::uint64_t number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

std::string shell_quoted(std::string_view word) {
  if (visible_line(word) != word) {
    return fmt::format("$'{}'", replaced(visible_line(replaced(word, '\\', "\\\\")), '\'', "\\'"));
  }
  if (!word.empty() && word.find_first_of(" !\"#$&'()*;<>?[\\]^`{|}~") == std::string_view::npos) {
    return std::string(word);
  }
  return fmt::format("'{}'", replaced(word, '\'', "'\\''"));
}

}  // namespace tiltjudge

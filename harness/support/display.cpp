#include "harness/support/display.h"

#include <fmt/format.h>
#include <utf8proc.h>

namespace tiltjudge {
namespace {

/// A byte that starts no valid character has the code -1.
struct Character {
  utf8proc_int32_t code = -1;
  std::size_t length = 1;
};

Character first_character(std::string_view bytes) {
  utf8proc_int32_t code = -1;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                                       std::ssize(bytes), &code);
  return length > 0 ? Character{code, static_cast<std::size_t>(length)} : Character{};
}

/// Controls, spaces other than the plain one, direction overrides, fillers and non-characters.
bool is_invisible(utf8proc_int32_t code) {
  switch (utf8proc_category(code)) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
    case UTF8PROC_CATEGORY_ZS:
      return code != ' ';
    case UTF8PROC_CATEGORY_MN:  // Accents, and the selectors that follow an emoji.
      return false;
    default:
      return utf8proc_get_property(code)->ignorable != 0 || (code & 0xFFFE) == 0xFFFE;
  }
}

/// The vowels and finals of the decomposed Hangul that macOS puts in file names join the initial.
int width_of(utf8proc_int32_t code) {
  if (code < 0) return 1;
  const auto kind = utf8proc_get_property(code)->boundclass;
  const bool joins = kind == UTF8PROC_BOUNDCLASS_V || kind == UTF8PROC_BOUNDCLASS_T;
  return joins ? 0 : utf8proc_charwidth(code);
}

std::string escaped(std::string_view bytes, std::string_view line_end) {
  std::string text;
  while (!bytes.empty()) {
    const auto [code, length] = first_character(bytes);
    if (code == '\n') {
      text += line_end;
    } else if (code == '\r' || code == '\t') {
      text += code == '\r' ? "\\r" : "\\t";
    } else if (code < ' ' || code == 0x7F || (code == '[' && text.ends_with("##"))) {
      text += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes[0]));
    } else if (is_invisible(code)) {
      text += fmt::format("\\u{:04x}", code);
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

std::string visible_code(std::string_view bytes) {
  std::string text;
  for (const char c : bytes) text.append(c == '\t' ? 4 : 1, c == '\t' ? ' ' : c);
  return visible(text);
}

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const auto [code, length] = first_character(text);
    width += width_of(code);
    text.remove_prefix(length);
  }
  return width;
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

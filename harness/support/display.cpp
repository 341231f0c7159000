#include "harness/support/display.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <memory>

#include "harness/support/text.h"

namespace tiltjudge {
namespace {

/// What BaekjoonHub writes for a blank in the names of files and folders.
constexpr utf8proc_int32_t kSpaceInNames = 0x2005;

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
    } else if (is_invisible(code) && (code != kSpaceInNames || line_end == "\n")) {
      text += fmt::format("\\u{:04x}", code);
    } else {
      text += bytes.substr(0, length);
    }
    bytes.remove_prefix(length);
  }
  return text;
}

/// As the argument of `printf`, in single quotes.
std::string in_octal(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::string_view character = bytes.substr(0, first_character(bytes).length);
    const bool is_plain = visible_line(character) == character &&
                          character.find_first_of("'%[\\") == std::string_view::npos;
    for (const char c : character)
      text += is_plain ? std::string(1, c) : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
    bytes.remove_prefix(character.size());
  }
  return text;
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

std::string first_columns(std::string_view text, int width) {
  std::size_t end = 0;
  while (end < text.size()) {
    const auto [code, length] = first_character(text.substr(end));
    width -= width_of(code);
    if (width < 0) break;
    end += length;
  }
  return std::string(text.substr(0, end));
}

std::string last_columns(std::string_view text, int width) {
  for (int excess = display_width(text) - width; excess > 0 && !text.empty();) {
    const auto [code, length] = first_character(text);
    excess -= width_of(code);
    text.remove_prefix(length);
  }
  return std::string(text);
}

std::string composed(std::string_view text) {
  utf8proc_uint8_t* result = nullptr;
  const auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                   &result, static_cast<utf8proc_option_t>(UTF8PROC_STABLE + UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(result, &std::free);
  return size < 0 ? std::string(text) : std::string(result, result + size);
}

std::string shell_quoted(std::string_view word) {
  if (visible_line(word) != word) return fmt::format("\"$(printf -- '{}')\"", in_octal(word));
  if (!word.empty() && visible(word) == word &&
      word.find_first_of(" !\"#$&'()*;<>?[\\]^`{|}~") == std::string_view::npos)
    return std::string(word);
  return fmt::format("'{}'", replaced(word, "'", "'\\''"));
}

}  // namespace tiltjudge

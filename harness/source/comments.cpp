#include "harness/source/comments.h"

#include <algorithm>
#include <cctype>

#include "harness/support/text.h"

namespace tiltjudge::source {
namespace {

/// The length of `rest` up to the end of the first `close` after `from`, or all of it.
std::size_t through(std::string_view rest, std::string_view close, std::size_t from) {
  const std::size_t found = rest.find(close, from);
  return found == std::string_view::npos ? rest.size() : found + close.size();
}

std::size_t comment_length(std::string_view rest, Syntax syntax) {
  if (rest.starts_with(syntax == Syntax::kPython ? "#" : "//")) return through(rest, "\n", 0);
  return syntax != Syntax::kPython && rest.starts_with("/*") ? through(rest, "*/", 2) : 0;
}

/// One that is not closed ends with its line, unless it is of a kind that spans lines.
std::size_t quoted_length(std::string_view rest, std::string_view quote) {
  const bool spans_lines = quote.size() > 1 || quote == "`";
  bool is_in_a_class = false;  // Of a regular expression, where a slash closes nothing.
  std::size_t at = quote.size();
  while (at < rest.size() && (is_in_a_class || !rest.substr(at).starts_with(quote))) {
    if (rest[at] == '\n' && !spans_lines) return at;
    if (quote == "/" && (rest[at] == '[' || rest[at] == ']')) is_in_a_class = rest[at] == '[';
    at += rest[at] == '\\' ? 2 : 1;
  }
  return std::min(at + quote.size(), rest.size());
}

/// In JavaScript, a slash where no value has just ended starts a regular expression.
bool expects_a_value(std::string_view before) {
  before = before.substr(0, before.find_last_not_of(" \t\n") + 1);
  return before.empty() || last_word(before) == "return" ||
         std::string_view("(,=:[!&|?{;").find(before.back()) != std::string_view::npos;
}

/// Whether an apostrophe after `before` separates digits, as in 1'000 and 0xFF'FF'FF.
bool ends_in_a_number(std::string_view before) {
  for (std::string_view word; !(word = last_word(before)).empty(); before.remove_suffix(1)) {
    if (std::isdigit(static_cast<unsigned char>(word[0])) != 0) return true;
    before.remove_suffix(word.size());
    if (!before.ends_with('\'')) break;
  }
  return false;
}

std::size_t literal_length(std::string_view before, std::string_view rest, Syntax syntax) {
  const char first = rest.front();
  if (first == '`' && !is_native(syntax) && syntax != Syntax::kPython)
    return quoted_length(rest, "`");
  if (first == '/' && syntax == Syntax::kJavaScript && expects_a_value(before))
    return quoted_length(rest, "/");
  if (first != '"' && first != '\'') return 0;
  if (is_native(syntax) && first == '\'' && ends_in_a_number(before)) return 0;
  if (is_native(syntax) && first == '"' && is_one_of(last_word(before), "R LR uR UR u8R")) {
    const std::string_view delimiter =
        rest.substr(1, std::min<std::size_t>(rest.find('(') - 1, 16));
    return through(rest, ')' + std::string(delimiter) + '"', 1);
  }
  const bool is_triple = !is_native(syntax) && syntax != Syntax::kJavaScript &&
                         rest.starts_with(std::string(3, first));
  return quoted_length(rest, rest.substr(0, is_triple ? 3 : 1));
}

std::string blanked(std::string_view text, Syntax syntax, bool keeps_literals) {
  std::string code(text);
  for (std::size_t at = 0; at < text.size();) {
    const Piece piece = piece_at(text, at, syntax);
    if (piece.is_comment || (piece.is_literal && !keeps_literals))
      std::replace_if(
          &code[at], &code[at + piece.text.size()], [](char byte) { return byte != '\n'; }, ' ');
    at += piece.text.size();
  }
  return code;
}

}  // namespace

Piece piece_at(std::string_view text, std::size_t at, Syntax syntax) {
  const std::string_view rest = text.substr(at);
  if (const std::size_t length = comment_length(rest, syntax); length > 0)
    return {.text = rest.substr(0, length), .is_comment = true};
  const std::size_t length = literal_length(text.substr(0, at), rest, syntax);
  return {.text = rest.substr(0, std::max<std::size_t>(length, 1)), .is_literal = length > 0};
}

std::string without_comments(std::string_view text, Syntax syntax) {
  return blanked(text, syntax, true);
}

std::string code_only(std::string_view text, Syntax syntax) { return blanked(text, syntax, false); }

bool is_word_byte(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return std::isalnum(code) != 0 || code >= 0x80 || byte == '_' || byte == '$';
}

std::string_view first_word(std::string_view text) {
  return {text.begin(), std::find_if_not(text.begin(), text.end(), is_word_byte)};
}

std::string_view last_word(std::string_view text) {
  return {std::find_if_not(text.rbegin(), text.rend(), is_word_byte).base(), text.end()};
}

std::size_t find_word(std::string_view text, std::string_view word, std::size_t from) {
  for (auto at = text.find(word, from); !word.empty() && at != std::string_view::npos;
       at = text.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_word_byte(text[at - 1])) &&
        (end == text.size() || !is_word_byte(text[end])))
      return at;
  }
  return std::string_view::npos;
}

bool is_one_of(std::string_view word, std::string_view words) {
  while (!words.empty() && !word.empty()) {
    if (take_token(words) == word) return true;
  }
  return false;
}

}  // namespace tiltjudge::source

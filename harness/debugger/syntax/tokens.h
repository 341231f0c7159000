// The tokens of a source in any of the languages that can be edited. Comments and preprocessor
// lines are left in the gaps between them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace tiltjudge::debugger {

enum class Syntax : std::uint8_t { kC, kCpp, kJava, kJavaScript, kPython };

/// For the id of a language in the table of harness/run.
std::optional<Syntax> syntax_of(std::string_view language);

constexpr bool is_native(Syntax syntax) { return syntax == Syntax::kC || syntax == Syntax::kCpp; }
constexpr bool is_typed(Syntax syntax) { return is_native(syntax) || syntax == Syntax::kJava; }

enum class TokenKind : std::uint8_t { kName, kKeyword, kNumber, kString, kSymbol, kEnd };

struct Token {
  TokenKind kind = TokenKind::kEnd;
  std::string_view text = {};
  std::size_t begin = 0;
  int line = 0;
  bool starts_line = false;  ///< A line that a backslash joins to the last is no new one.
  int partner = -1;          ///< Of a bracket: the index of the other.

  std::size_t end() const { return begin + text.size(); }
  bool opens() const { return kind == TokenKind::kSymbol && is_one_of("( [ {"); }
  bool operator==(std::string_view other) const { return text == other; }
  /// `words` are separated by spaces.
  bool is_one_of(std::string_view words) const;
};

/// `#define NAME VALUE`, or `#define NAME(`, whose value is then the bracket.
struct Macro {
  std::string_view name;
  Token value;
};

struct Lexed {
  std::vector<Token> tokens;  ///< The last is `kEnd`.
  std::vector<Macro> macros;
};

/// Nothing if the brackets do not pair up. The result points into `text`.
std::optional<Lexed> lex(std::string_view text, Syntax syntax);

}  // namespace tiltjudge::debugger

// The words and signs of one line of a shape.
#pragma once

#include "harness/problems/shapes/shape.h"
#include "harness/support/errors.h"

namespace tiltjudge::shapes {

struct Token {
  enum class Kind : std::uint8_t { kEnd, kName, kNumber, kQuoted, kSign };

  Kind kind = Kind::kEnd;
  std::string text = {};  ///< Without quotes. Signs have one spelling: `<=` for `≤`.
  int column = 0;
  bool is_glued = false;
};

/// Every failure is an `InputError` with the file, the line and the column.
class Tokens {
 public:
  Tokens(std::string_view text, std::string file, int line);

  int line() const { return line_; }
  int indent() const { return indent_; }
  bool is_done() const { return peek().kind == Token::Kind::kEnd; }
  const Token& peek(std::size_t ahead = 0) const;
  Token next();
  /// Whether one of the line's names or signs is among `words`.
  bool has_any(std::initializer_list<std::string_view> words) const;

  /// Takes the names and signs of `phrase`, if all of them come next.
  bool take(std::string_view phrase);
  void expect(std::string_view phrase);
  void expect_end() const;

  [[noreturn]] void fail(const Message& what) const { fail_at(peek().column, what); }
  [[noreturn]] void fail_at(int column, const Message& what) const;
  /// Says what stands here in place of `wanted`.
  [[noreturn]] void fail_for_want_of(const Message& wanted) const;

 private:
  std::string file_;
  int line_;
  int indent_ = 0;
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
};

/// As a shape spells `text`.
std::string in_quotes(std::string_view text);

}  // namespace tiltjudge::shapes

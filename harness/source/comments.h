// Telling code from comments and literals, with no front end. Every byte keeps its place and every
// line its number. Java's rules also serve for Kotlin, C#, Go and Rust.
#pragma once

#include <string>

#include "harness/source/syntax.h"

namespace tiltjudge::source {

/// A comment with the LF that ends it, a literal with its quotes, or else one byte of code.
struct Piece {
  std::string_view text;
  bool is_comment = false;
  bool is_literal = false;
};

/// The piece that starts at `at`, which must be within `text`.
Piece piece_at(std::string_view text, std::size_t at, Syntax syntax);

/// With its comments turned to spaces.
std::string without_comments(std::string_view text, Syntax syntax);

/// With its comments and its quoted literals turned to spaces.
std::string code_only(std::string_view text, Syntax syntax);

/// Whether a name or a number can hold this byte.
bool is_word_byte(char byte);

/// The name, keyword or number that `text` starts with, and the one that it ends with. May be
/// empty.
std::string_view first_word(std::string_view text);
std::string_view last_word(std::string_view text);

/// Where `word` first stands as no part of a longer name; `npos` if nowhere.
std::size_t find_word(std::string_view text, std::string_view word, std::size_t from = 0);
inline bool has_word(std::string_view text, std::string_view word) {
  return find_word(text, word) != std::string_view::npos;
}

/// Whether `word` is one of `words`, which are separated by spaces.
bool is_one_of(std::string_view word, std::string_view words);

}  // namespace tiltjudge::source

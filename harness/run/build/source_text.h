// Source code as people keep it, and what can be read from it without a compiler.
#pragma once

#include <string>
#include <string_view>

namespace tiltjudge::run {

/// From UTF-8, UTF-16 or CP949, with any line ends, to UTF-8 with LF and no byte order mark. Every
/// line keeps its number; a byte that means nothing becomes '?'.
std::string decode_source(std::string_view bytes);

/// From UTF-8. A byte that `encoding` cannot spell becomes '?'.
std::string encode_source(std::string_view text, const char* encoding);

/// Python text whose `coding:` comment, if it has one, no longer claims another encoding.
std::string with_utf8_declared(std::string text);

/// C or C++ text in which a `__libc_start_main` of its own, which newer static C libraries cannot
/// link, is called from an ordinary `main`. Compilers report the same line numbers.
std::string with_ordinary_start(std::string text);

/// C, C++, Java or Kotlin text with comments and literals turned to spaces, and its lines in place.
std::string code_only(std::string_view text);

/// The first quoted name in `text` that looks like an input file's, such as "input.txt".
std::string named_input_file(std::string_view text);

}  // namespace tiltjudge::run

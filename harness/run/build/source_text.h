// Source code as people keep it, and what can be read from it without a compiler.
#pragma once

#include <string>
#include <string_view>

namespace tiltjudge::run {

/// Python text whose `coding:` comment, if it has one, no longer claims another encoding.
std::string with_utf8_declared(std::string text);

/// C or C++ text in which a `__libc_start_main` of its own, which newer static C libraries cannot
/// link, is called from an ordinary `main`. Compilers report the same line numbers.
std::string with_ordinary_start(std::string text);

/// The first quoted name in `text` that looks like an input file's, such as "input.txt".
std::string named_input_file(std::string_view text);

}  // namespace tiltjudge::run

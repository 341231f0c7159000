// Making source code as people keep it fit for its compiler.
#pragma once

#include <string>

namespace tiltjudge::source {

/// Python text whose `coding:` comment, if it has one, no longer claims another encoding.
std::string with_utf8_declared(std::string text);

/// C or C++ text in which a `__libc_start_main` of its own, which newer static C libraries cannot
/// link, is called from an ordinary `main`. Compilers report the same line numbers.
std::string with_ordinary_start(std::string text);

}  // namespace tiltjudge::source

#include "harness/source/adapt.h"

#include <algorithm>

#include "harness/source/comments.h"
#include "harness/support/text.h"

namespace tiltjudge::source {

std::string with_utf8_declared(std::string text) {
  std::size_t start = 0;
  for (int line = 0; line < 2 && start < text.size(); ++line) {
    const std::size_t length = std::min(text.find('\n', start), text.size()) - start;
    const std::string_view words = std::string_view(text).substr(start, length);
    const bool declares = words.find("coding:") != std::string_view::npos ||
                          words.find("coding=") != std::string_view::npos;
    if (declares && split_tokens(words)[0].starts_with('#')) {
      return text.replace(start, length, "# coding: utf-8");
    }
    start += length + 1;
  }
  return text;
}

std::string with_ordinary_start(std::string text) {
  if (code_only(text, Syntax::kCpp).find("__libc_start_main") == std::string::npos) return text;
  return "#define __libc_start_main tiltjudge_start\n#define main tiltjudge_main\n#line 1\n" +
         text +
         "\n#undef main\nint main(int count, char** words) {\n"
         "  void (*volatile start)(void*, int, char**) = (void (*)(void*, int, "
         "char**))tiltjudge_start;\n"
         "  start((void*)&tiltjudge_main, count, words);\n  __builtin_trap();\n}\n";
}

}  // namespace tiltjudge::source

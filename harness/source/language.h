// Which language some code is in.
#pragma once

#include <string>
#include <string_view>

#include "harness/source/syntax.h"

namespace tiltjudge::source {

/// The id of a language; empty if nothing points to one.
std::string guess_language(std::string_view code);

/// Whether it uses what C++ has and C lacks.
bool has_signs_of_cpp(std::string_view code);

/// The syntax whose comments and literals are nearest to those of any language, by its id.
constexpr Syntax nearest_syntax(std::string_view language) {
  return syntax_of(language).value_or(language == "ruby" ? Syntax::kPython : Syntax::kJava);
}

}  // namespace tiltjudge::source

// The languages whose text can be parsed and edited.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tiltjudge::source {

enum class Syntax : std::uint8_t { kC, kCpp, kJava, kJavaScript, kPython };

/// For the id of a language in the table of harness/run.
constexpr std::optional<Syntax> syntax_of(std::string_view language) {
  if (language == "c") return Syntax::kC;
  if (language == "c++") return Syntax::kCpp;
  if (language == "java") return Syntax::kJava;
  if (language == "javascript") return Syntax::kJavaScript;
  if (language == "python" || language == "pypy") return Syntax::kPython;
  return std::nullopt;
}

constexpr bool is_native(Syntax syntax) { return syntax == Syntax::kC || syntax == Syntax::kCpp; }
constexpr bool is_typed(Syntax syntax) { return is_native(syntax) || syntax == Syntax::kJava; }

}  // namespace tiltjudge::source

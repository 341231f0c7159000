// Where an output first departs from an answer.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace tiltjudge {

struct Difference {
  /// The place in one of the two texts, and a few lines on either side of it.
  struct Side {
    std::size_t line = 0;    ///< From 1,
    std::size_t column = 0;  ///< and in characters.
    std::string before;
    std::string after;  ///< Empty at the end of the text.
  };

  Side actual;
  Side expected;

  /// Whether a blank stands at the place in one of them.
  bool is_in_blanks() const;
};

/// At these offsets, or at the start of the characters that hold them.
Difference difference_at(std::string_view output, std::size_t in_output, std::string_view answer,
                         std::size_t in_answer);

/// Views into the two texts. One is empty where its text has ended.
struct TokenPair {
  std::string_view actual;
  std::string_view expected;
};

using TokensMatch = std::function<bool(std::string_view actual, std::string_view expected)>;

std::optional<TokenPair> first_unlike_tokens(std::string_view output, std::string_view answer,
                                             const TokensMatch& match = std::equal_to<>());

/// At the first character in which those tokens differ.
Difference difference_at(std::string_view output, std::string_view answer, TokenPair tokens);

}  // namespace tiltjudge

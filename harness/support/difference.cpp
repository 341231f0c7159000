#include "harness/support/difference.h"

#include <algorithm>

#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kBytesAround = 160;
constexpr int kLinesAround = 2;

std::size_t start_of_character(std::string_view text, std::size_t at) {
  for (int step = 0; step < 3 && at > 0 && at < text.size() && is_continuation(text[at]); ++step)
    --at;
  return at;
}

Difference::Side side_at(std::string_view text, std::size_t at) {
  at = start_of_character(text, at);
  std::size_t begin = at;
  for (int lines = 0; begin > 0 && at - begin < kBytesAround; --begin) {
    if (text[begin - 1] == '\n' && ++lines > kLinesAround) break;
  }
  std::size_t end = at;
  for (int lines = 0; end < text.size() && end - at < kBytesAround; ++end) {
    if (text[end] == '\n' && ++lines > kLinesAround) break;
  }
  const std::string_view above = text.substr(0, at);
  const std::string_view line = above.substr(above.rfind('\n') + 1);
  return {static_cast<std::size_t>(std::ranges::count(above, '\n')) + 1, characters_in(line) + 1,
          std::string(above.substr(start_of_character(text, begin))),
          std::string(text.substr(at, start_of_character(text, end) - at))};
}

/// A text that has run out of tokens ends after the last of them.
std::size_t offset_of(std::string_view token, std::string_view text) {
  return token.empty() ? text.find_last_not_of(" \t\r\n") + 1 : token.data() - text.data();
}

}  // namespace

bool Difference::is_in_blanks() const {
  const auto is_blank = [](const Side& side) {
    return side.after.starts_with(' ') || side.after.starts_with('\t');
  };
  return is_blank(actual) || is_blank(expected);
}

Difference difference_at(std::string_view output, std::size_t in_output, std::string_view answer,
                         std::size_t in_answer) {
  return {side_at(output, in_output), side_at(answer, in_answer)};
}

std::optional<TokenPair> first_unlike_tokens(std::string_view output, std::string_view answer,
                                             const TokensMatch& match) {
  for (;;) {
    const TokenPair tokens{take_token(output), take_token(answer)};
    if (tokens.actual.empty() && tokens.expected.empty()) return std::nullopt;
    if (tokens.actual != tokens.expected && !match(tokens.actual, tokens.expected)) return tokens;
  }
}

Difference difference_at(std::string_view output, std::string_view answer, TokenPair tokens) {
  const auto& [actual, expected] = tokens;
  const std::size_t same = std::ranges::mismatch(actual, expected).in1 - actual.begin();
  const std::size_t in_output = offset_of(actual, output) + same;
  const std::size_t in_answer = offset_of(expected, answer) + same;
  return difference_at(actual.empty() ? output.substr(0, in_output) : output, in_output,
                       expected.empty() ? answer.substr(0, in_answer) : answer, in_answer);
}

}  // namespace tiltjudge

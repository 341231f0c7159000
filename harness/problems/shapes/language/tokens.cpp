#include "harness/problems/shapes/language/tokens.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "harness/support/text.h"

namespace tiltjudge::shapes {
namespace {

constexpr int kTabWidth = 4;
/// It bounds the depth of an expression too.
constexpr std::size_t kMostTokens = 1000;

/// Limits are pasted from statements, so their signs are read too.
constexpr std::array<std::pair<std::string_view, std::string_view>, 16> kSpellings{{{"<=", "<="},
                                                                                    {">=", ">="},
                                                                                    {"!=", "!="},
                                                                                    {"==", "="},
                                                                                    {"...", ".."},
                                                                                    {"..", ".."},
                                                                                    {"**", "^"},
                                                                                    {"≤", "<="},
                                                                                    {"≦", "<="},
                                                                                    {"≥", ">="},
                                                                                    {"≧", ">="},
                                                                                    {"≠", "!="},
                                                                                    {"×", "*"},
                                                                                    {"·", "*"},
                                                                                    {"⋅", "*"},
                                                                                    {"−", "-"}}};
constexpr std::string_view kNoBreakSpace = "\u00A0";

bool is_digit_at(std::string_view text, std::size_t index) {
  return index < text.size() && std::isdigit(static_cast<unsigned char>(text[index])) != 0;
}

auto spelling_at(std::string_view text) {
  return std::ranges::find_if(kSpellings, [&](auto each) { return text.starts_with(each.first); });
}

std::size_t length_of_name(std::string_view text) {
  std::size_t length = 0;
  for (; length < text.size() && spelling_at(text.substr(length)) == kSpellings.end(); ++length) {
    const unsigned char symbol = text[length];
    if (std::isalnum(symbol) == 0 && symbol != '_' && symbol < 0x80) break;
  }
  return length;
}

/// With a fraction, an exponent, or commas between its thousands.
std::size_t length_of_number(std::string_view text) {
  std::size_t length = 0;
  const auto continues = [&] {
    if (length >= text.size() || !is_digit_at(text, length + 1)) return false;
    if (text[length] != ',') return text[length] == '.' || text[length] == 'e';
    return is_digit_at(text, length + 2) && is_digit_at(text, length + 3);
  };
  while (is_digit_at(text, length) || continues()) ++length;
  return length;
}

/// Returns its length in `text`, or 0 if a quote is not closed.
std::size_t read_token(std::string_view text, Token& token) {
  token.kind = Token::Kind::kSign;
  if (const auto* sign = spelling_at(text); sign != kSpellings.end()) {
    token.text = sign->second;
    return sign->first.size();
  }
  if (text[0] == '"' || text[0] == '\'') {
    token.kind = Token::Kind::kQuoted;
    std::size_t end = 1;
    for (; end < text.size() && text[end] != text[0]; ++end)
      token.text += text[text[end] == '\\' && end + 1 < text.size() ? ++end : end];
    return end < text.size() ? end + 1 : 0;
  }
  const bool is_number = is_digit_at(text, 0);
  const std::size_t length = is_number ? length_of_number(text) : length_of_name(text);
  if (length > 0) token.kind = is_number ? Token::Kind::kNumber : Token::Kind::kName;
  token.text = text.substr(0, std::max<std::size_t>(length, 1));
  if (is_number) std::erase(token.text, ',');
  return std::max<std::size_t>(length, 1);
}

}  // namespace

Tokens::Tokens(std::string_view text, std::string file, int line)
    : file_(std::move(file)), line_(line) {
  const std::string plain = replaced(text, kNoBreakSpace, " ");
  int column = 1;
  bool is_glued = false;
  for (std::string_view rest = plain; !rest.empty() && rest[0] != '#';) {
    std::size_t length = 1;
    const bool is_blank = rest[0] == ' ' || rest[0] == '\t';
    if (is_blank && tokens_.empty()) indent_ += rest[0] == '\t' ? kTabWidth : 1;
    if (!is_blank) {
      length = read_token(rest, tokens_.emplace_back(Token{{}, {}, column, is_glued}));
      if (length == 0) fail_at(column, Message("shape.open-quote"));
      if (tokens_.size() > kMostTokens)
        fail_at(column, Message("shape.long-line", {{"most", kMostTokens}}));
    }
    is_glued = !is_blank;
    column +=
        std::ranges::count_if(rest.substr(0, length), [](char c) { return (c & 0xC0) != 0x80; });
    rest.remove_prefix(length);
  }
  tokens_.push_back({Token::Kind::kEnd, "", column});
}

const Token& Tokens::peek(std::size_t ahead) const {
  return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

Token Tokens::next() {
  Token token = peek();
  ++next_;
  return token;
}

bool Tokens::has_any(std::initializer_list<std::string_view> words) const {
  return std::ranges::any_of(tokens_, [&](const Token& token) {
    return token.kind != Token::Kind::kQuoted && std::ranges::count(words, token.text) > 0;
  });
}

bool Tokens::take(std::string_view phrase) {
  std::size_t ahead = 0;
  for (const std::string_view word : split_tokens(phrase)) {
    const Token& token = peek(ahead++);
    const bool is_plural =
        (word == "is" && token.text == "are") || (word == "has" && token.text == "have");
    if (token.kind == Token::Kind::kQuoted || (token.text != word && !is_plural)) return false;
  }
  next_ += ahead;
  return true;
}

void Tokens::expect(std::string_view phrase) {
  if (!take(phrase)) fail_for_want_of(Message("shape.wants-word", {{"word", phrase}}));
}

void Tokens::expect_end() const {
  if (!is_done()) fail_for_want_of(Message("shape.wants-end"));
}

void Tokens::fail_at(int column, const Message& what) const {
  throw InputError(Message(
      "at-place", {{"place", file_ + ':' + std::to_string(line_) + ':' + std::to_string(column)},
                   {"what", what}}));
}

void Tokens::fail_for_want_of(const Message& wanted) const {
  fail(is_done() ? Message("shape.ends-early", {{"wanted", wanted}})
                 : Message("shape.unexpected", {{"wanted", wanted}, {"found", peek().text}}));
}

std::string in_quotes(std::string_view text) {
  return '"' + replaced(replaced(text, "\\", "\\\\"), "\"", "\\\"") + '"';
}

}  // namespace tiltjudge::shapes

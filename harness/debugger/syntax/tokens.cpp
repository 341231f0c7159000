#include "harness/debugger/syntax/tokens.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

constexpr auto kNowhere = std::string_view::npos;
constexpr std::string_view kLongSymbols =
    ">>>= === !== <<= >>= >>> **= //= ... <=> -> => ++ -- << >> <= >= == != && || += -= *= /= %= "
    "&= |= ^= :: ** // ?? ?. :=";

std::string_view keywords_of(Syntax syntax) {
  if (syntax == Syntax::kPython) {
    return "and as assert async await break class continue def del elif else except finally for "
           "from global if import in is lambda nonlocal not or pass raise return try while with "
           "yield True False None";
  }
  if (syntax == Syntax::kJavaScript) {
    return "async await break case catch class const continue default delete do else export false "
           "finally for function if import in instanceof let new null of return super switch this "
           "throw true try typeof undefined var void while yield";
  }
  if (syntax == Syntax::kJava) {
    return "assert boolean break byte case catch char class continue default do double else enum "
           "false final finally float for if import instanceof int interface long new null package "
           "private protected public return short static super switch synchronized this throw "
           "throws true try void while";
  }
  return "and auto bool break case catch char class const constexpr continue default delete do "
         "double else enum extern false float for friend goto if inline int long namespace new not "
         "nullptr operator or private protected public register return short signed sizeof static "
         "struct switch template this throw true try typedef typename union unsigned using void "
         "volatile while";
}

bool is_word_byte(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return std::isalnum(byte) != 0 || byte >= 0x80 || c == '_' || c == '$';
}

bool is_digit(char c) { return c >= '0' && c <= '9'; }

class Lexer {
 public:
  Lexer(std::string_view text, Syntax syntax) : text_(text), syntax_(syntax) {}

  std::optional<Lexed> run() {
    for (skip_gap(); at_ < text_.size(); skip_gap()) {
      result_.tokens.push_back(next_token());
      if (!pair_bracket()) return std::nullopt;
    }
    result_.tokens.push_back({TokenKind::kEnd, {}, at_, line_, true});
    return open_.empty() ? std::optional(std::move(result_)) : std::nullopt;
  }

 private:
  std::string_view rest() const { return text_.substr(at_); }
  char peek(std::size_t ahead) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : 0; }

  void advance(std::size_t length) {
    const std::string_view passed = rest().substr(0, length);
    line_ += static_cast<int>(std::ranges::count(passed, '\n'));
    at_ += passed.size();
  }

  void skip_gap() {
    const bool is_python = syntax_ == Syntax::kPython;
    while (at_ < text_.size()) {
      if (rest().starts_with("\\\n")) {
        advance(2);
      } else if (std::isspace(static_cast<unsigned char>(peek(0))) != 0) {
        starts_line_ |= peek(0) == '\n';
        advance(1);
      } else if (rest().starts_with(is_python ? "#" : "//") ||
                 (at_ == 0 && rest().starts_with("#!"))) {
        advance(rest().find('\n'));
      } else if (!is_python && rest().starts_with("/*")) {
        advance(std::min(rest().find("*/", 2), text_.size()) + 2);
      } else if (is_native(syntax_) && peek(0) == '#' && starts_line_) {
        skip_directive();
      } else {
        return;
      }
    }
  }

  void skip_directive() {
    std::size_t end = rest().find('\n');
    while (end != kNowhere && rest()[end - 1] == '\\') end = rest().find('\n', end + 1);
    const std::string_view line = rest().substr(1, end - 1);
    const auto words = split_tokens(line.substr(0, std::min(line.find("//"), line.find("/*"))));
    if (words.size() >= 2 && words[0] == "define") {
      const std::size_t bracket = words[1].find('(');
      const std::string_view value = bracket != kNowhere ? words[1].substr(bracket, 1)
                                     : words.size() == 3 ? words[2]
                                                         : words[1].substr(0, 0);
      const auto kind =
          !value.empty() && is_digit(value[0]) ? TokenKind::kNumber : TokenKind::kSymbol;
      result_.macros.push_back(
          {words[1].substr(0, bracket),
           {kind, value, static_cast<std::size_t>(value.data() - text_.data()), line_}});
    }
    advance(end);
  }

  Token next_token() {
    const auto [kind, length] = measure();
    Token token{kind, rest().substr(0, length), at_, line_, std::exchange(starts_line_, false)};
    const bool is_member = !result_.tokens.empty() && result_.tokens.back() == ".";
    if (kind == TokenKind::kName && !is_member && token.is_one_of(keywords_of(syntax_))) {
      token.kind = TokenKind::kKeyword;
    }
    advance(length);
    return token;
  }

  std::pair<TokenKind, std::size_t> measure() const {
    if (is_digit(peek(0)) || (peek(0) == '.' && is_digit(peek(1)))) {
      std::size_t length = 1;
      while (is_word_byte(peek(length)) || peek(length) == '.' ||
             (is_native(syntax_) && peek(length) == '\''))
        ++length;
      return {TokenKind::kNumber, length};
    }
    std::size_t word = 0;
    while (is_word_byte(peek(word))) ++word;
    const bool is_prefix = syntax_ == Syntax::kPython && word <= 2 &&
                           rest().substr(0, word).find_first_not_of("rRbBfFuU") == kNowhere;
    if ((word == 0 || is_prefix) && is_quote(peek(word)))
      return {TokenKind::kString, quoted_length(word)};
    if (word > 0) return {TokenKind::kName, word};
    static const std::vector<std::string_view> symbols = split_tokens(kLongSymbols);
    for (const std::string_view symbol : symbols) {
      if (rest().starts_with(symbol)) return {TokenKind::kSymbol, symbol.size()};
    }
    return {TokenKind::kSymbol, 1};
  }

  /// In JavaScript, a slash where no value has just ended starts a regular expression.
  bool is_quote(char c) const {
    if (c == '"' || c == '\'') return true;
    if (syntax_ != Syntax::kJavaScript) return false;
    if (c != '/' || result_.tokens.empty()) return c == '`';
    const Token& last = result_.tokens.back();
    return last == "return" || (last.kind == TokenKind::kSymbol && !last.is_one_of(") ] } ++ --"));
  }

  std::size_t quoted_length(std::size_t start) const {
    const bool is_triple =
        !is_native(syntax_) && peek(start + 1) == peek(start) && peek(start + 2) == peek(start);
    const std::string_view quote = rest().substr(start, is_triple ? 3 : 1);
    std::size_t length = start + quote.size();
    while (length < rest().size() && !rest().substr(length).starts_with(quote)) {
      if (peek(length) == '\n' && !is_triple && quote != "`") return length;
      length += peek(length) == '\\' ? 2 : 1;
    }
    return std::min(length + quote.size(), rest().size());
  }

  bool pair_bracket() {
    Token& token = result_.tokens.back();
    const int index = static_cast<int>(result_.tokens.size()) - 1;
    if (token.opens()) open_.push_back(index);
    if (token.kind != TokenKind::kSymbol || !token.is_one_of(") ] }")) return true;
    if (open_.empty()) return false;
    token.partner = open_.back();
    result_.tokens[open_.back()].partner = index;
    open_.pop_back();
    return true;
  }

  std::string_view text_;
  Syntax syntax_;
  std::size_t at_ = 0;
  int line_ = 1;
  bool starts_line_ = true;
  std::vector<int> open_;
  Lexed result_;
};

}  // namespace

std::optional<Syntax> syntax_of(std::string_view language) {
  if (language == "c") return Syntax::kC;
  if (language == "c++") return Syntax::kCpp;
  if (language == "java") return Syntax::kJava;
  if (language == "javascript") return Syntax::kJavaScript;
  if (language == "python" || language == "pypy") return Syntax::kPython;
  return std::nullopt;
}

bool Token::is_one_of(std::string_view words) const {
  for (auto at = text.empty() ? kNowhere : words.find(text); at != kNowhere;
       at = words.find(text, at + 1)) {
    const std::size_t after = at + text.size();
    if ((at == 0 || words[at - 1] == ' ') && (after == words.size() || words[after] == ' '))
      return true;
  }
  return false;
}

std::optional<Lexed> lex(std::string_view text, Syntax syntax) { return Lexer(text, syntax).run(); }

}  // namespace tiltjudge::debugger

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <span>

#include "harness/debugger/edits/rewrites.h"
#include "harness/debugger/syntax/parsers.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

/// Any of `words` may be meant for any other.
struct Confusion {
  std::string_view words;
  double cost;
};

/// The first that holds a pair gives its cost.
constexpr std::array<Confusion, 21> kOperators{
    {{"< <=", 1},    {"> >=", 1},      {"== !=", 1.3}, {"=== !==", 1.3},
     {"&& ||", 1.1}, {"and or", 1.1},  {"+ -", 1.2},   {"+= -=", 1.2},
     {"++ --", 1.2}, {"< >", 1.4},     {"<= >=", 1.4}, {"< <= > >= == !=", 2.1},
     {"+= =", 2.2},  {"-= =", 2.6},    {"/ %", 2.2},   {"+ *", 2.6},
     {"& | ^", 2.2}, {"& && ==", 2.8}, {"| ||", 2.8},  {"|= &= =", 3},
     {"<< >>", 2.6}}};

constexpr std::array<Confusion, 4> kWords{
    {{"true false", 1.3}, {"True False", 1.3}, {"min max", 1.4}, {"any all", 1.6}}};

constexpr std::array<Confusion, 8> kMethods{{{"first second", 1.3},
                                             {"front back", 1.6},
                                             {"pop_front pop_back", 1.6},
                                             {"push_back push_front", 1.6},
                                             {"pollFirst pollLast", 1.6},
                                             {"removeFirst removeLast", 1.6},
                                             {"addFirst addLast", 1.6},
                                             {"some every", 1.6}}};

constexpr std::array<Confusion, 2> kPythonMethods{
    {{"pop popleft", 1.5}, {"append appendleft", 1.6}}};
constexpr std::array<Confusion, 2> kScriptMethods{{{"pop shift", 1.5}, {"push unshift", 1.6}}};
constexpr std::array<Confusion, 2> kJavaMethods{
    {{"poll pollLast pop peek", 1.8}, {"add push offer addFirst", 2}}};

constexpr double kDearestRenaming = 2.6;

class TokenRewriter {
 public:
  TokenRewriter(const Outline& code, const Names& names, Span span, bool is_condition)
      : code_(code), names_(names), span_(span), is_condition_(is_condition) {}

  std::vector<Rewrite> run() {
    for (int at = span_.begin; at < span_.end;) {
      if (const int end = past_type_arguments(code_, at); end > at) {
        at = end;
        continue;
      }
      rewrite(at++);
    }
    return std::move(all_);
  }

 private:
  void add(Span span, std::string_view text, double cost) {
    if (code_.text_of(span) != text) all_.push_back({{replacing(code_, span, text)}, cost});
  }
  void add(int at, std::string_view text, double cost) { add({at, at + 1}, text, cost); }

  void confuse(int at, std::span<const Confusion> table) {
    for (const auto& [words, cost] : table) {
      if (!code_[at].is_one_of(words)) continue;
      for (const std::string_view other : split_tokens(words)) add(at, other, cost);
    }
  }

  void rewrite(int at) {
    const Token& token = code_[at];
    if (token.kind == TokenKind::kNumber) return rewrite_number(at);
    if (token.kind == TokenKind::kString) return rewrite_literal(at);
    confuse(at, kWords);
    token.kind == TokenKind::kName ? rewrite_name(at) : rewrite_operator(at);
  }

  void rewrite_operator(int at) {
    const Token& token = code_[at];
    const bool is_binary = at > span_.begin && ends_operand(code_[at - 1]);
    const bool streams = code_.find(span_, "cin cout cerr") < span_.end;
    if (token.is_one_of("++ --") ||
        (is_binary && token != "=" && !(streams && token.is_one_of("<< >>"))))
      confuse(at, kOperators);
    if (token.is_one_of("! not") || (token == "-" && !is_binary))
      all_.push_back({{{token.begin, code_[at + 1].begin, ""}}, 1.4});
    if (token == "=" && is_condition_) add(at, "==", 1);
    if (token == "=" && is_numeric(at - 1)) add(at, "+=", 2.4);
    if (token == "==" && !is_condition_ && code_.find(span_, "= == return") == at) add(at, "=", 1);
    if (token.is_one_of("=== !==")) {
      for (const char* other : {"<", "<=", ">", ">="}) add(at, other, 2.3);
    }
    if (code_.syntax != Syntax::kPython) return;
    if (token == "in" && code_[at - 1] != "not" && is_condition_ && code_[at - 2] != "for")
      add(at, "not in", 1.4);
    if (token == "is" && code_[at + 1] != "not") add(at, "is not", 1.4);
    if (token.is_one_of("// %")) add(at, token == "%" ? "//" : "%", 2.2);
    if (token == "/") add(at, "//", 1.5);
  }

  bool is_numeric(int at) const {
    return names_.type_of(at) == "int" && at - span_.begin <= 2 && code_[at - 1] != "," &&
           code_.find({at, span_.end}, ",") == span_.end;
  }

  void rewrite_number(int at) {
    const bool is_negative = code_[at - 1] == "-" && at > span_.begin &&
                             (at - 1 == span_.begin || !ends_operand(code_[at - 2]));
    const Span number{at - (is_negative ? 1 : 0), at + 1};
    const bool follows_sign = code_[number.begin - 1].is_one_of("+ -");
    for (const auto& [other, cost] : numbers_near(code_.text_of(number))) {
      if (follows_sign && other == "0") continue;  // Dropping the term says that better.
      if (!other.starts_with('-') || !(follows_sign || is_typed_subscript(at)))
        add(number, other, cost);
    }
  }

  bool is_typed_subscript(int at) const {
    return code_[at - 1] == "[" && code_.syntax != Syntax::kPython;
  }

  void rewrite_literal(int at) {
    constexpr std::size_t kLongest = 6;
    const std::string_view text = code_[at].text;
    const char quote = text.back();
    if (text.size() > kLongest || text.size() < 3 || text.front() != quote) return;
    const std::string_view inner = text.substr(1, text.size() - 2);
    if (inner.find_first_of("%\\ ") != std::string_view::npos) return;
    const auto offer = [&](std::string_view other, double cost) {
      if (other.size() == 1 || quote != '\'' || !is_typed(code_.syntax))
        add(at, fmt::format("{0}{1}{0}", quote, other), cost);
    };
    for (const auto& [other, cost] : numbers_near(inner)) offer(other, cost + 0.3);
    for (std::size_t index = 1; index < inner.size(); ++index) {
      std::string swapped(inner);
      std::swap(swapped[index - 1], swapped[index]);
      offer(swapped, 1.8);
    }
    if (inner.size() > 1) return;
    if (inner == "0" || inner == "o") offer("O", 1.1);
    if (inner[0] >= 'a' && inner[0] <= 'z')
      offer(std::string(1, static_cast<char>(inner[0] - 32)), 1.3);
    for (const Token& other : code_.tokens) {
      if (other.kind == TokenKind::kString && other.text.size() == 3 && other.text[1] != ' ')
        offer(other.text.substr(1, 1), 1.7);
    }
  }

  void rename_throughout(int first, std::string_view name, double cost) {
    std::vector<Patch> patches;
    for (int at = span_.begin; at < span_.end; ++at) {
      if (code_[at] != code_[first].text) continue;
      if (at < first) return;
      patches.push_back(replacing(code_, {at, at + 1}, name));
    }
    if (patches.size() > 1 && cost < kDearestRenaming) all_.push_back({std::move(patches), cost});
  }

  void rewrite_name(int at) {
    for (const auto& [name, cost] : names_.alternatives(at)) {
      add(at, name, cost);
      rename_throughout(at, name, cost + 0.3);
    }
    if (!is_member(code_, at)) return;
    if (code_.syntax == Syntax::kJavaScript) confuse(at, kScriptMethods);
    if (code_.syntax == Syntax::kJava) confuse(at, kJavaMethods);
    if (code_.syntax == Syntax::kPython) confuse(at, kPythonMethods);
    confuse(at, kMethods);
    if (code_.syntax == Syntax::kPython && code_.text_of({at, at + 3}) == "pop()")
      add({at, at + 3}, "pop(0)", 1.5);
  }

  const Outline& code_;
  const Names& names_;
  Span span_;
  bool is_condition_;
  std::vector<Rewrite> all_;
};

}  // namespace

std::vector<std::pair<std::string, double>> numbers_near(std::string_view number) {
  constexpr long kLargest = 1'000'000;
  long value = 0;
  const auto [end, error] = std::from_chars(number.begin(), number.end(), value);
  if (error != std::errc() || end != number.end() || std::abs(value) > kLargest) return {};
  std::vector<std::pair<std::string, double>> near;
  const auto add = [&](long other, double cost) {
    if (other != value) near.emplace_back(std::to_string(other), cost);
  };
  add(value + 1, 1.2);
  add(value - 1, value == 0 ? 1.6 : 1.2);
  if (std::abs(value) == 1) add(-value, 1.3);
  if (value >= 0) add(value + 2, 2.3);
  if (value >= 2) add(value - 2, 2.3);
  if (value == 0 || value == 3) add(3 - value, 2.6);
  if (value > 4) add(value * 10, 2.8);
  return near;
}

std::vector<Rewrite> token_rewrites(const Outline& code, const Names& names, Span span,
                                    bool is_condition) {
  return TokenRewriter(code, names, span, is_condition).run();
}

}  // namespace tiltjudge::debugger

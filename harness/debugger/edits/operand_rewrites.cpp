#include <fmt/format.h>

#include "harness/debugger/edits/rewrites.h"
#include "harness/debugger/syntax/parsers.h"

namespace tiltjudge::debugger {
namespace {

constexpr std::string_view kLogic = "&& || and or";
constexpr std::string_view kComparisons = "< <= > >= == != === !== in is";
/// What binds less tightly than `&&` and `||`.
constexpr std::string_view kLooser = ", ; : ? = += -= return if else for => lambda";
constexpr std::size_t kMostBorrowed = 8;

class OperandRewriter {
 public:
  OperandRewriter(const Outline& code, const Names& names, Span span)
      : code_(code), names_(names), span_(span), is_python_(code.syntax == Syntax::kPython) {}

  std::vector<Rewrite> run(bool is_condition) {
    rewrite_group(span_, is_condition);
    for (int at = span_.begin; at < span_.end; ++at) {
      if (code_[at].opens()) rewrite_brackets(at);
      if (code_[at].kind == TokenKind::kName && !is_member(code_, at)) rewrite_operand(at);
    }
    is_condition ? add_operands() : keep_the_best();
    return std::move(all_);
  }

 private:
  void exchange(Span one, Span other, double cost) {
    if (one.empty() || other.empty()) return;
    all_.push_back(
        {{replacing(code_, one, code_.text_of(other)), replacing(code_, other, code_.text_of(one))},
         cost});
  }
  void insert(std::size_t offset, std::string text, double cost) {
    all_.push_back({{{offset, offset, std::move(text)}}, cost});
  }
  void erase(std::size_t begin, std::size_t end, double cost) {
    all_.push_back({{{begin, end, ""}}, cost});
  }

  void mirror(Span span, double cost) {
    for (const Mirror& each : names_.mirrors()) {
      std::vector<Patch> patches = mirroring(code_, names_, span, each);
      if (patches.size() > 1) all_.push_back({std::move(patches), cost});
    }
  }

  void rewrite_brackets(int open) {
    const Span inside{open + 1, code_[open].partner};
    const int next = code_.past(open);
    if (code_[open] == "[" && code_[next] == "[" && next < span_.end)
      exchange(inside, {next + 1, code_[next].partner}, 1.5);
    // Python's named arguments and the targets of its comprehensions cannot be moved about.
    if (!is_python_ || code_.find(inside, "for =") == inside.end) rewrite_group(inside, false);
  }

  std::string library_call(std::string_view name) const {
    const bool is_in_math = code_.syntax == Syntax::kJava || code_.syntax == Syntax::kJavaScript;
    return fmt::format("{}{}(", is_in_math ? "Math." : "", name);
  }

  void wrap(Span span, const std::string& opening, double cost) {
    const std::size_t begin = code_[span.begin].begin;
    const std::size_t end = code_[span.end - 1].end();
    all_.push_back({{{begin, begin, opening}, {end, end, ")"}}, cost});
  }

  /// `best = x` for `best = min(best, x)`.
  void keep_the_best() {
    const Span value{span_.begin + 2, code_.find(span_, ";")};
    if (code_[span_.begin + 1] != "=" || names_.type_of(span_.begin) != "int" || value.empty() ||
        value.size() > 3 || code_[value.begin].kind != TokenKind::kName ||
        code_.syntax == Syntax::kC)
      return;
    wrap(value, fmt::format("{}{}, ", library_call("min"), code_[span_.begin].text), 2.4);
  }

  void rewrite_group(Span group, bool is_condition) {
    mirror(group, is_condition ? 1.4 : 1.8);
    for (const Span side : code_.split(group, "= return ;")) {
      const std::vector<Span> items = code_.split(side, ",");
      for (std::size_t index = 1; index < items.size(); ++index) {
        exchange(items[index - 1], items[index], 1.7);
        if (index >= 2) exchange(items[index - 2], items[index], 2.5);
        if (index >= 3)
          exchange({items[index - 3].begin, items[index - 2].end},
                   {items[index - 1].begin, items[index].end}, 2.2);
      }
    }
    const std::vector<Span> parts = code_.split(group, kLooser);
    for (std::size_t index = 0; index < parts.size(); ++index) {
      mirror(parts[index], 2);
      rewrite_logic(parts[index], is_condition || code_[parts[index].end] == "?");
      if (index > 0 && code_[parts[index].begin - 1] == ":" &&
          code_[parts[index - 1].begin - 1] == "?")
        exchange(parts[index - 1], parts[index], 1.8);
    }
  }

  void rewrite_logic(Span test, bool is_condition) {
    const std::vector<Span> operands = code_.split(test, kLogic);
    for (std::size_t index = 0; index < operands.size(); ++index) {
      const Span operand = operands[index];
      if (operand.empty()) return;
      const bool is_truth = is_condition || operands.size() > 1;
      if (is_truth && code_.find(operand, kComparisons) == operand.end &&
          !code_[operand.begin].is_one_of("! not"))
        insert(code_[operand.begin].begin, is_python_ ? "not " : "!", 1.4);
      for (const Span side : code_.split(operand, kComparisons)) rewrite_sum(side);
      if (operands.size() == 1) return;
      mirror(operand, 1.5);
      if (index > 0) {
        erase(code_[operand.begin - 2].end(), code_[operand.end - 1].end(), 1.8);
        exchange(operands[index - 1], operand, 3.2);
      } else {
        erase(code_[operand.begin].begin, code_[operand.end + 1].begin, 1.8);
      }
    }
  }

  void rewrite_sum(Span sum) {
    const std::vector<Span> terms = code_.split(sum, "+ -");
    if (terms.front().empty()) return;
    mirror(sum, 2.1);
    if (terms.size() == 2 && code_[terms[0].end] == "-" && !terms[1].empty() &&
        code_[terms[1].begin].kind == TokenKind::kName && code_[sum.begin - 2] != "abs" &&
        code_[sum.begin - 1] != "[")
      wrap(sum, library_call("abs"), 2.2);
    for (std::size_t index = 1; index < terms.size(); ++index) {
      const Span term = terms[index];
      if (term.empty()) return;
      erase(code_[term.begin - 2].end(), code_[term.end - 1].end(),
            code_.text_of(term) == "1" ? 1.2 : 2.3);
      if (code_[term.begin - 1] == "-") exchange(terms[index - 1], term, 2.3);
    }
  }

  /// Of the name at `at` with its members, subscripts and calls.
  int end_of_operand(int at) const {
    for (++at; at < span_.end;) {
      if (code_[at].is_one_of(". -> ::")) {
        at += 2;
      } else if (code_[at].is_one_of("[ (")) {
        at = code_.past(at);
      } else {
        break;
      }
    }
    return std::min(at, span_.end);
  }

  bool is_number(Span operand) const {
    int last = operand.end - 1;
    std::string brackets;
    for (; code_[last] == "]"; last = code_[last].partner - 1) brackets += "[]";
    if (code_[last] == ")")
      return code_[code_[last].partner - 1].is_one_of("len size length abs min max");
    const std::string type = names_.type_of(last);
    return type == "int" + brackets || (type == "[]" && !brackets.empty());
  }

  void rewrite_operand(int at) {
    const Span operand{at, end_of_operand(at)};
    if (operand.size() > 3) mirror(operand, 2);
    const bool is_assigned = code_[operand.end].is_one_of("= += -= ++ --") ||
                             code_[at - 1].is_one_of("++ -- & >> for") ||
                             (is_python_ && code_[operand.end] == "in") ||
                             code_.find({operand.end, span_.end}, "=") < span_.end;
    const bool has_sibling =
        code_[operand.end].is_one_of("+ - * /") || code_[at - 1].is_one_of("* /");
    if (is_assigned || has_sibling || !is_number(operand)) return;
    const double cost = code_[at - 1] == "[" ? 2.9 : 2.1;
    insert(code_[operand.end - 1].end(), " + 1", cost);
    insert(code_[operand.end - 1].end(), " - 1", cost + 0.1);
  }

  void append(std::string_view operand, double cost) {
    if (code_.text_of(span_).find(operand) != std::string_view::npos) return;
    const std::size_t end = code_[span_.end - 1].end();
    insert(end, fmt::format(" {} {}", is_python_ ? "and" : "&&", operand), cost);
    insert(end, fmt::format(" {} {}", is_python_ ? "or" : "||", operand), cost + 0.2);
  }

  /// The twin of a test that is there, or one that a condition nearby makes.
  void add_operands() {
    for (const Span own : code_.split(span_, kLogic)) {
      for (const Mirror& each : names_.mirrors())
        append(patched(code_.text_of(own), mirroring(code_, names_, own, each),
                       code_[own.begin].begin),
               2);
    }
    std::multimap<int, Span> by_distance;
    for (const Statement& statement : code_.statements) {
      for (const Span condition : statement.conditions) {
        if (statement.kind == Kind::kLoop && !statement.steps.empty()) continue;
        for (const Span operand : code_.split(condition, kLogic))
          by_distance.emplace(std::abs(operand.begin - span_.begin), operand);
      }
    }
    std::set<std::string_view> borrowed;
    for (const auto& [distance, operand] : by_distance) {
      const std::string_view text = code_.text_of(operand);
      if (span_.holds(operand.begin) || text.empty() || !names_.fit(text, span_.begin) ||
          !borrowed.insert(text).second)
        continue;
      append(text, 2.8);
      append(negated(operand), 2.9);
      if (borrowed.size() == kMostBorrowed) return;
    }
  }

  std::string negated(Span test) const {
    const int equals = code_.find(test, "== != === !==");
    if (equals < test.end) {
      std::string other(code_[equals].text);
      other[0] = other[0] == '!' ? '=' : '!';
      return patched(code_.text_of(test), {replacing(code_, {equals, equals + 1}, other)},
                     code_[test.begin].begin);
    }
    if (code_[test.begin].is_one_of("! not"))
      return std::string(code_.text_of({test.begin + 1, test.end}));
    const bool is_plain = code_.find(test, kComparisons) == test.end;
    return fmt::format(fmt::runtime(is_python_ ? "not {}"
                                    : is_plain ? "!{}"
                                               : "!({})"),
                       code_.text_of(test));
  }

  const Outline& code_;
  const Names& names_;
  Span span_;
  bool is_python_;
  std::vector<Rewrite> all_;
};

}  // namespace

std::vector<Patch> mirroring(const Outline& code, const Names& names, Span span, Mirror mirror) {
  std::vector<Patch> patches;
  for (int at = span.begin; at < span.end; ++at) {
    const bool is_word = code[at].kind == TokenKind::kString || !names.type_of(at).empty();
    const std::string_view twin = is_word ? names.mirrored(code[at].text, mirror) : code[at].text;
    if (code[at] != twin) patches.push_back(replacing(code, {at, at + 1}, twin));
  }
  return patches;
}

std::vector<Rewrite> operand_rewrites(const Outline& code, const Names& names, Span span,
                                      bool is_condition) {
  return OperandRewriter(code, names, span).run(is_condition);
}

}  // namespace tiltjudge::debugger

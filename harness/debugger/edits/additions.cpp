// Edits that add a statement. It is a jump, or is made from one that the source has.
#include <fmt/format.h>

#include <functional>

#include "harness/debugger/edits/edits.h"
#include "harness/debugger/edits/layout.h"
#include "harness/debugger/edits/rewrites.h"

namespace tiltjudge::debugger {
namespace {

constexpr int kLongestCopy = 60;  ///< In tokens.

using Renaming = std::map<std::string_view, std::string_view>;

class Adder {
 public:
  Adder(const Outline& code, const Sites& sites, const Names& names)
      : code_(code),
        sites_(sites),
        names_(names),
        end_(code.syntax == Syntax::kPython ? "" : ";") {}

  std::vector<Edit> run() {
    for (const auto& [index, gap] : sites_.after_statement) {
      add_twins(index, gap);
      add_neighbours(index);
      add_mark(index);
      add_resets(index);
      add_repeats(index);
      add_undoings(index);
    }
    for (const Setting& setting : settings_of(code_)) add_changes(setting);
    for (int body = 0; body < std::ssize(code_.bodies); ++body) add_endings(body);
    return std::move(all_);
  }

 private:
  const Statement& statement(int index) const { return code_.statements[index]; }

  void add(int gap, const std::string& text, double cost, bool may_repeat = false) {
    if (gap < 0) return;
    const Site& site = sites_.all[gap];
    const bool follows = site.statement >= 0;
    const Statement& anchor =
        statement(follows ? site.statement : code_.bodies[site.body].statements[0]);
    const bool needs_loop =
        text.find("break") != std::string::npos || text.find("continue") != std::string::npos;
    const bool needs_function = text.find("return") != std::string::npos;
    if ((follows && anchor.kind == Kind::kJump) ||
        (needs_loop && !code_.is_within(site.body, Kind::kLoop)) ||
        (needs_function && code_.function_of(site.body) == 0) ||
        (!may_repeat && holds(site.body, text)))
      return;
    std::vector<Patch> patches = insertion(code_, site, text);
    if (patches.empty()) return;
    const int first_line = code_[anchor.span.begin].line;
    const int line = follows ? code_[anchor.span.end - 1].line : first_line;
    const char* id = !follows                ? "edit.add-before"
                     : anchor.bodies.empty() ? "edit.add-after"
                                             : "edit.add-after-block";
    const Message what(id, {{"code", in_short(text)}, {"line", first_line}});
    all_.push_back({std::move(patches), cost, line, what, gap, text});
  }

  /// Of several lines, the first.
  static std::string in_short(std::string_view text) {
    const std::string_view first = text.substr(0, text.find('\n'));
    return fmt::format("{}{}", first, first.size() < text.size() ? " ..." : "");
  }

  bool holds(int body, const std::string& text) const {
    return std::ranges::any_of(code_.bodies[body].statements, [&](int index) {
      return code_.text_of(statement(index).span) == text;
    });
  }

  static int found(const std::map<int, int>& gaps, int key) {
    const auto gap = gaps.find(key);
    return gap == gaps.end() ? -1 : gap->second;
  }

  /// -1 at either end of its body.
  int neighbour_of(int index, int step) const {
    const std::vector<int>& siblings = code_.bodies[statement(index).holder].statements;
    const long position = std::ranges::find(siblings, index) - siblings.begin() + step;
    return position >= 0 && position < std::ssize(siblings) ? siblings[position] : -1;
  }

  int gap_before(int index) const {
    const int before = neighbour_of(index, -1);
    return before < 0 ? found(sites_.at_start_of, statement(index).holder)
                      : found(sites_.after_statement, before);
  }

  bool is_copied(int index) const {
    return statement(index).span.size() <= kLongestCopy && is_portable(code_, statement(index));
  }

  std::string copy_of(Span span, const std::function<std::string_view(int)>& word_for) const {
    std::vector<Patch> patches;
    for (int at = span.begin; at < span.end; ++at)
      patches.push_back(replacing(code_, {at, at + 1}, word_for(at)));
    return code_of(code_, span, patches);
  }

  std::string twin_of(Span span, Mirror mirror) const {
    return copy_of(span, [&](int at) {
      const bool is_word = code_[at].kind == TokenKind::kString || !names_.type_of(at).empty();
      return is_word ? names_.mirrored(code_[at].text, mirror) : code_[at].text;
    });
  }

  /// As `y -= dy` is of `x -= dx`.
  void add_twins(int index, int gap) {
    if (!is_copied(index)) return;
    for (const Mirror& mirror : names_.mirrors()) {
      const std::string twin = twin_of(statement(index).span, mirror);
      if (twin == code_of(code_, statement(index).span)) continue;
      add(gap, twin, 1.9);
      add(gap_before(index), twin, 2.4);
    }
  }

  /// Nothing unless the two differ only in their words and signs.
  std::optional<Renaming> renaming(Span from, Span to) const {
    if (from.size() != to.size()) return std::nullopt;
    Renaming words;
    for (int offset = 0; offset < from.size(); ++offset) {
      const Token& one = code_[from.begin + offset];
      const Token& other = code_[to.begin + offset];
      if (one == other.text) continue;
      const bool is_sign =
          one.is_one_of("+ - ++ -- += -= < >") && one.text.size() == other.text.size();
      if (one.kind != other.kind || one.kind == TokenKind::kKeyword ||
          (one.kind == TokenKind::kSymbol && !is_sign))
        return std::nullopt;
      words.emplace(one.text, other.text);
      words.emplace(other.text, one.text);
    }
    return words;
  }

  Span head_of(int index) const {
    const Statement& whole = statement(index);
    return whole.bodies.empty() ? whole.span
                                : Span{whole.span.begin, code_.bodies[whole.bodies[0]].span.begin};
  }

  /// What stands beside a look-alike of this statement, or first in it, but not here.
  void add_neighbours(int index) {
    for (const auto& [other, gap] : sites_.after_statement) {
      const auto words = other == index ? std::nullopt : renaming(head_of(other), head_of(index));
      if (!words || statement(index).span.size() <= 2) continue;
      add_copy(neighbour_of(other, 1), *words, neighbour_of(index, 1),
               found(sites_.after_statement, index));
      add_copy(neighbour_of(other, -1), *words, neighbour_of(index, -1), gap_before(index));
    }
  }

  void add_copy(int original, const Renaming& words, int present, int gap) {
    if (original < 0 || !is_copied(original)) return;
    const Span span = statement(original).span;
    const bool is_there = present >= 0 && renaming(span, statement(present).span).has_value();
    const double cost =
        (is_there ? 3 : 1.9) + 0.05 * static_cast<double>(words.size()) + 0.01 * span.size();
    add(gap,
        copy_of(span,
                [&](int at) {
                  const auto word = words.find(code_[at].text);
                  return word == words.end() ? code_[at].text : word->second;
                }),
        cost);
    if (!is_there) add(gap, code_of(code_, span), cost + 0.5);
  }

  /// `seen[a] = true` after a test of `seen[a]`.
  void add_mark(int index) {
    const Statement& test = statement(index);
    if (test.kind != Kind::kIf || test.conditions.empty()) return;
    for (Span operand : code_.split(test.conditions[0], "&& || and or")) {
      const bool is_negated = code_[operand.begin].is_one_of("! not");
      operand.begin += is_negated ? 1 : 0;
      const int member = code_.find(operand, "in");
      const int gap = is_negated || code_[member - 1] == "not"
                          ? found(sites_.at_start_of, test.bodies[0])
                          : found(sites_.after_statement, index);
      if (member < operand.end) {
        const Span key{operand.begin, member - (code_[member - 1] == "not" ? 1 : 0)};
        add(gap,
            fmt::format("{}.add({})", code_.text_of({member + 1, operand.end}), code_.text_of(key)),
            2.2);
      } else if (code_[operand.end - 1] == "]" &&
                 code_.find(operand, "== != < > <= >= === !==") == operand.end) {
        const char* truth = code_.syntax == Syntax::kPython ? "True"
                            : code_.syntax == Syntax::kC    ? "1"
                                                            : "true";
        add(gap, fmt::format("{} = {}{}", code_.text_of(operand), truth, end_), 2.2);
      }
    }
  }

  /// A value that is set before a loop, and changed in it, is set again in every round.
  void add_resets(int index) {
    const Statement& setter = statement(index);
    for (const Declarator& each : setter.declarators) {
      if (code_[each.value.begin - 1] == "=" && each.value.size() <= 3 && !each.value.empty() &&
          code_[each.value.begin] != "{")
        add_reset(index, each.name,
                  fmt::format("{} = {}{}", code_[each.name].text, code_.text_of(each.value), end_));
    }
    if (setter.kind == Kind::kSimple && code_[setter.span.begin + 1] == "=" &&
        setter.span.size() <= 6)
      add_reset(index, setter.span.begin, code_of(code_, setter.span));
  }

  void add_reset(int setter, int name, const std::string& text) {
    const Span rest{statement(setter).span.end, code_.bodies[statement(setter).holder].span.end};
    for (const Statement& loop : code_.statements) {
      if (loop.kind != Kind::kLoop || !rest.holds(loop.span.begin) || loop.bodies.empty()) continue;
      bool is_changed = false;
      for (int at = loop.span.begin; at < loop.span.end; ++at)
        is_changed |= code_[at] == code_[name].text && code_[at + 1].is_one_of("= += -= ++ -- ,");
      if (is_changed) add(found(sites_.at_start_of, loop.bodies[0]), text, 2.3);
    }
  }

  /// A call is made once more, a little later.
  void add_repeats(int index) {
    const Span span = statement(index).span;
    if (statement(index).kind != Kind::kSimple || code_[span.begin + 1] != "(" ||
        prints(code_, statement(index)))
      return;
    for (int step = 1; step <= 2; ++step) {
      const int later = neighbour_of(index, step);
      if (later >= 0) add(found(sites_.after_statement, later), code_of(code_, span), 2.2, true);
    }
  }

  /// What takes a statement back: `a = b` and `copy(a, b)` the other way round, or a mark wiped.
  std::string undoing_of(Span span) const {
    const Span whole{span.begin, span.end - static_cast<int>(end_.size())};
    std::vector<Span> sides = code_.split(whole, "=");
    if (sides.size() == 1 && code_[span.begin + 1] == "(" &&
        code_[span.begin].is_one_of("memcpy copy"))
      sides = code_.split({span.begin + 2, code_[span.begin + 1].partner}, ",");
    if (sides.size() < 2 || sides[0].empty() || sides[1].empty()) return "";
    const std::string_view value = code_.text_of(sides[1]);
    const char* wiped = value == "true"   ? "false"
                        : value == "True" ? "False"
                        : value == "1"    ? "0"
                                          : nullptr;
    if (wiped != nullptr)
      return sides[0].size() == 1 ? "" : code_of(code_, span, {replacing(code_, sides[1], wiped)});
    if (sides[1].size() > 1 || code_[sides[1].begin].kind != TokenKind::kName) return "";
    return code_of(
        code_, span,
        {replacing(code_, sides[0], value), replacing(code_, sides[1], code_.text_of(sides[0]))});
  }

  /// Backtracking: at the end of its own block, or of a loop after it.
  void add_undoings(int index) {
    const Statement& done = statement(index);
    const std::string text = done.kind == Kind::kSimple ? undoing_of(done.span) : "";
    if (text.empty()) return;
    const auto add_at_end = [&](int body) {
      const std::vector<int>& statements = code_.bodies[body].statements;
      if (!statements.empty() && statements.back() != index)
        add(found(sites_.after_statement, statements.back()), text, 2.3);
    };
    add_at_end(done.holder);
    for (int later = neighbour_of(index, 1); later >= 0; later = neighbour_of(later, 1)) {
      if (statement(later).kind == Kind::kLoop && !statement(later).bodies.empty())
        add_at_end(statement(later).bodies[0]);
    }
  }

  /// A counter that never counts, or a flag that never turns.
  void add_changes(const Setting& setting) {
    const std::string_view name =
        code_.text_of({setting.name - (is_member(code_, setting.name) ? 2 : 0), setting.name + 1});
    const std::string_view value = code_.text_of(setting.value);
    const std::map<std::string_view, std::vector<std::string_view>> changes{
        {"0", {code_.syntax == Syntax::kPython ? " += 1" : "++", " = 1"}},
        {"false", {" = true"}},
        {"true", {" = false"}},
        {"False", {" = True"}},
        {"True", {" = False"}}};
    if (!changes.contains(value) || !names_.is_never_changed(setting.name) ||
        std::isupper(name[0]) != 0)
      return;
    for (int gap = 0; gap < std::ssize(sites_.all); ++gap) {
      const Site& site = sites_.all[gap];
      if (site.kind != SiteKind::kGap || code_.bodies[site.body].span.begin < setting.name)
        continue;
      for (const std::string_view change : changes.at(value))
        add(gap, fmt::format("{}{}{}", name, change, end_), 1.7);
    }
  }

  /// A jump at the end of a branch, and the answer that a function or a program ends without.
  void add_endings(int id) {
    const Body& body = code_.bodies[id];
    if (body.statements.empty()) return;
    const int gap = found(sites_.after_statement, body.statements.back());
    const bool is_branch = id != 0 && statement(body.owner).kind == Kind::kIf;
    if (is_branch) {
      add(gap, "continue" + end_, 1.9);
      add(gap, "break" + end_, 1.9);
    }
    if (is_branch && !is_typed(code_.syntax)) add(gap, "return" + end_, 2.1);
    for (int index = 0; index < std::ssize(code_.statements); ++index) {
      const Statement& other = statement(index);
      const bool returns = code_[other.span.begin] == "return" &&
                           code_.function_of(other.holder) == code_.function_of(id);
      if (returns && other.span.size() <= 4 && (is_branch || body.is_function))
        add(gap, code_of(code_, other.span), 2.1);
      if (id != 0 && !body.is_function) continue;
      if (returns && other.span.size() > 2) add(gap, "return -1" + end_, 1.8);
      if (prints(code_, other)) add_last_print(body, other.span);
    }
  }

  /// The same print, of -1 or 0 in place of the last thing that it is given.
  void add_last_print(const Body& body, Span print) {
    const int last = body.statements.back();
    const int gap = statement(last).kind == Kind::kJump ? gap_before(last)
                                                        : found(sites_.after_statement, last);
    const int open = code_.find(print, "( <<");
    if (open == print.end) return;
    const Span value = code_[open] == "<<"
                           ? Span{open + 1, code_.find({open + 1, print.end}, "<< ;")}
                           : code_.split({open + 1, code_[open].partner}, ",").back();
    if (value.empty() || code_[value.begin].kind == TokenKind::kString) return;
    for (const char* answer : {"-1", "0"})
      add(gap,
          patched(code_.text_of(print), {replacing(code_, value, answer)},
                  code_[print.begin].begin),
          2);
  }

  const Outline& code_;
  const Sites& sites_;
  const Names& names_;
  std::string end_;  ///< Of a statement.
  std::vector<Edit> all_;
};

}  // namespace

std::vector<Edit> additions_to(const Outline& code, const Sites& sites, const Names& names) {
  return Adder(code, sites, names).run();
}

}  // namespace tiltjudge::debugger

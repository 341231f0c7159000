#include "harness/debugger/edits/edits.h"

#include <unordered_set>

#include "harness/debugger/edits/rewrites.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

class Editor {
 public:
  Editor(const Outline& code, const Sites& sites) : code_(code), sites_(sites), names_(code) {}

  std::vector<Edit> run() {
    for (int site = 0; site < std::ssize(sites_.all); ++site) edit_site(site);
    for (const Statement& statement : code_.statements) edit_without_switch(statement);
    for (auto more : {rearrangements_of(code_, sites_), additions_to(code_, sites_, names_)})
      std::ranges::move(more, std::back_inserter(all_));
    std::ranges::stable_sort(
        all_, {}, [](const Edit& edit) { return std::pair(!edit.is_switchable(), edit.cost); });
    std::unordered_set<std::size_t> seen{std::hash<std::string>()(code_.text)};
    std::erase_if(all_, [&](const Edit& edit) {
      return !seen.insert(std::hash<std::string>()(patched(code_.text, edit.patches))).second ||
             !fits(edit);
    });
    return std::move(all_);
  }

 private:
  bool fits(const Edit& edit) const {
    if (edit.site < 0) return true;
    const Site& site = sites_.all[edit.site];
    if (site.kind >= SiteKind::kConstant) return true;
    if (site.kind != SiteKind::kGap) return names_.fit(edit.code, site.span.end - 1);
    const Span body = code_.bodies[site.body].span;
    if (site.statement < 0) return names_.fit(edit.code, body.begin);
    const Statement& before = code_.statements[site.statement];
    const bool is_last = before.span.end >= body.end;
    return names_.fit(edit.code, is_last && !before.bodies.empty()
                                     ? before.span.begin
                                     : std::min(before.span.end, body.end - 1));
  }

  /// Says how the first line that changes is to read.
  void add(Rewrite rewrite, int site) {
    const std::size_t first = std::ranges::min(rewrite.patches, {}, &Patch::begin).begin;
    const std::size_t start = first == 0 ? 0 : code_.text.rfind('\n', first - 1) + 1;
    const std::string rest =
        patched(std::string_view(code_.text).substr(start), rewrite.patches, start);
    const auto line = std::count(code_.text.data(), code_.text.data() + start, '\n') + 1;
    Edit edit{std::move(rewrite.patches), rewrite.cost, static_cast<int>(line),
              Message("edit.rewrite",
                      {{"code", trimmed(std::string_view(rest).substr(0, rest.find('\n')))}}),
              site};
    if (site >= 0) {
      const Site& place = sites_.all[site];
      edit.code =
          place.kind == SiteKind::kConstant
              ? edit.patches[0].text
              : patched(code_.text_of(place.span), edit.patches, code_[place.span.begin].begin);
    }
    all_.push_back(std::move(edit));
  }

  void add_rewrites(Span span, bool is_condition, int site, double extra_cost = 0) {
    for (const auto& rewrites : {token_rewrites(code_, names_, span, is_condition),
                                 operand_rewrites(code_, names_, span, is_condition)}) {
      for (const Rewrite& each : rewrites) add({each.patches, each.cost + extra_cost}, site);
    }
  }

  void edit_site(int id) {
    const Site& site = sites_.all[id];
    if (site.kind == SiteKind::kGap) return;
    if (site.kind == SiteKind::kConstant) {
      for (const auto& [number, cost] : numbers_near(site.number.text))
        add({{{site.number.begin, site.number.end(), number}}, cost}, id);
      return;
    }
    const Statement& statement = code_.statements[site.statement];
    if (site.kind == SiteKind::kStatement && !statement.bodies.empty()) return;
    if (site.kind == SiteKind::kStatement && statement.kind == Kind::kJump) edit_jump(id);
    // Java lets only a bare statement stand in a `for`, so there is no room for a switch.
    const bool is_fixed = site.kind == SiteKind::kStep && code_.syntax == Syntax::kJava;
    add_rewrites(site.span, site.kind == SiteKind::kCondition, is_fixed ? -1 : id);
    use_saved_values(site.span, is_fixed ? -1 : id);
    for (int at = site.span.begin; at < site.span.end; ++at) covered_.insert(at);
  }

  /// A variable that nothing reads was meant for a place that works its value out again.
  void use_saved_values(Span span, int site) {
    for (const auto& [name, value] : settings_) {
      if (value.end > span.begin || is_member(code_, name) || !names_.is_unused(name)) continue;
      for (int at = span.begin; at + value.size() <= span.end; ++at) {
        const Span here{at, at + value.size()};
        if (code_.text_of(here) == code_.text_of(value))
          add({{replacing(code_, here, code_[name].text)}, 1.4}, site);
      }
    }
  }

  void edit_jump(int id) {
    const Site& site = sites_.all[id];
    const std::string end = code_[site.span.end - 1] == ";" ? ";" : "";
    const auto offer = [&](std::string_view jump, double cost) {
      add({{replacing(code_, site.span, jump)}, cost}, id);
    };
    if (code_.is_within(site.body, Kind::kLoop)) {
      offer("continue" + end, 1.2);
      offer("break" + end, 1.3);
    }
    for (const Statement& other : code_.statements) {
      if (code_[other.span.begin] != "return" ||
          code_.function_of(other.holder) != code_.function_of(site.body))
        continue;
      if (other.span.size() <= 4) offer(code_.text_of(other.span), 1.9);
      const int last = other.span.end - 1 - static_cast<int>(end.size());
      if (last != other.span.begin + 1 || code_[last].kind != TokenKind::kName) continue;
      for (const auto& [name, cost] : names_.alternatives(last))
        offer(std::string("return ").append(name).append(end), cost + 0.5);
    }
  }

  /// What an instrumented build cannot switch: sizes, tables, and the shape of a statement.
  void edit_without_switch(const Statement& statement) {
    const int begin = statement.span.begin;
    const auto offer = [&](Span span, std::string_view text, double cost) {
      add({{replacing(code_, span, text)}, cost}, -1);
    };
    const bool is_python = code_.syntax == Syntax::kPython;
    if (statement.kind == Kind::kDeclaration && statement.bodies.empty())
      edit_declaration(statement);
    if (code_[begin] == "while" && statement.bodies.size() == 1) offer({begin, begin + 1}, "if", 3);
    if (statement.kind != Kind::kIf) return;
    if (statement.bodies.size() == 1) offer({begin, begin + 1}, "while", 2.8);
    const std::vector<int>& siblings = code_.bodies[statement.holder].statements;
    const bool follows_if = std::ranges::any_of(siblings, [&](int other) {
      return code_.statements[other].span.end == begin && code_.statements[other].kind == Kind::kIf;
    });
    if (follows_if) offer({begin, begin + 1}, is_python ? "elif" : "else if", 2);
    if (!is_python && code_[begin - 1] == "else") offer({begin - 1, begin + 1}, "if", 2);
    for (const int body : statement.bodies) {
      const int head = code_.bodies[body].head.begin;
      if (is_python && code_[head] == "elif") offer({head, head + 1}, "if", 2);
    }
  }

  void edit_declaration(const Statement& statement) {
    for (const Declarator& each : statement.declarators) {
      std::vector<Patch> grown;
      for (int at = each.name + 1; code_[at] == "["; at = code_.past(at)) {
        const auto larger = numbers_near(code_[at + 1].text);
        if (code_[at + 2] != "]" || larger.empty()) continue;
        grown.push_back(replacing(code_, {at + 1, at + 2}, larger[0].first));
        add({{grown.back()}, 1.5}, -1);
        add({{replacing(code_, {at + 1, at + 2}, std::string(code_[at + 1].text) + "0")}, 2.2}, -1);
      }
      if (grown.size() > 1) add({grown, 1.6}, -1);
      if (each.value.empty() && is_native(code_.syntax) && code_.is_executed(statement.holder)) {
        const std::size_t end = code_[each.end - 1].end();
        add({{{end, end, each.type.ends_with("[]") ? " = {0}" : " = 0"}}, 1.4}, -1);
      }
      if (each.value.empty() || covered_.contains(each.value.begin)) continue;
      add_rewrites(each.value, false, -1, covered_.contains(each.value.begin + 1) ? 1 : 0.3);
    }
  }

  const Outline& code_;
  const Sites& sites_;
  Names names_;
  std::vector<Setting> settings_ = settings_of(code_);
  std::set<int> covered_;  ///< The tokens of sites.
  std::vector<Edit> all_;
};

}  // namespace

bool prints(const Outline& code, const Statement& statement) {
  if (statement.kind != Kind::kSimple) return false;
  int at = statement.span.begin;
  if (code[at].is_one_of("std System sys process") && is_member(code, at + 2)) at += 2;
  return code[at].is_one_of("print printf puts putchar cout out stdout console pprint") &&
         code[at + 1].is_one_of("( << .");
}

std::vector<Setting> settings_of(const Outline& code) {
  std::vector<Setting> settings;
  for (const Statement& statement : code.statements) {
    for (const Declarator& each : statement.declarators) {
      if (!each.value.empty() && code[each.value.begin - 1] == "=")
        settings.push_back({each.name, each.value});
    }
    const Span span = statement.span;
    if (statement.kind == Kind::kSimple && is_member(code, span.begin + 2) &&
        code[span.begin + 3] == "=")
      settings.push_back({span.begin + 2, {span.begin + 4, code.find(span, ";")}});
    if (code.syntax == Syntax::kPython && statement.kind == Kind::kSimple &&
        code[span.begin + 1] == "=")
      settings.push_back({span.begin, {span.begin + 2, span.end}});
  }
  return settings;
}

bool is_portable(const Outline& code, const Statement& statement) {
  if (statement.kind == Kind::kDeclaration || statement.kind >= Kind::kSwitch) return false;
  return std::ranges::none_of(code.statements, [&](const Statement& inner) {
    return statement.span.holds(inner.span.begin) &&
           (inner.kind == Kind::kLoop || inner.kind >= Kind::kFunction);
  });
}

std::vector<Edit> edits_of(const Outline& code, const Sites& sites) {
  return Editor(code, sites).run();
}

}  // namespace tiltjudge::debugger

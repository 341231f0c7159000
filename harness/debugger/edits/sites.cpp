#include "harness/debugger/edits/sites.h"

#include <fmt/format.h>

#include <algorithm>

namespace tiltjudge::debugger {
namespace {

class SiteFinder {
 public:
  explicit SiteFinder(const Outline& code) : code_(code) {}

  Sites run() {
    for (const Macro& macro : code_.macros) {
      if (macro.value.kind != TokenKind::kNumber) continue;
      add({.kind = SiteKind::kConstant, .number = macro.value, .name = std::string(macro.name)});
    }
    for (int body = 0; body < std::ssize(code_.bodies); ++body) add_body(body);
    return std::move(sites_);
  }

 private:
  int add(Site site) {
    sites_.all.push_back(std::move(site));
    return static_cast<int>(sites_.all.size()) - 1;
  }

  void add_body(int id) {
    const Body& body = code_.bodies[id];
    const bool is_executed = code_.is_executed(id);
    const Kind owner = body.owner < 0 ? Kind::kBlock : code_.statements[body.owner].kind;
    // Nothing may come before a switch's first label, a call of `super`, or a `global`.
    const bool starts_freely = owner != Kind::kSwitch && !body.statements.empty() &&
                               code_.statements[body.statements[0]].kind != Kind::kInert;
    if (is_executed && starts_freely) sites_.at_start_of[id] = add({SiteKind::kGap, -1, id});
    for (const int index : body.statements) {
      const Statement& statement = code_.statements[index];
      add_parts(index);
      if (!is_executed || statement.kind >= Kind::kLabel) continue;
      if (statement.kind != Kind::kDeclaration) {
        sites_.of_statement[index] = add({SiteKind::kStatement, index, id, statement.span});
      }
      if (code_[statement.span.begin - 1] == "->") continue;
      sites_.after_statement[index] = add({SiteKind::kGap, index, id});
    }
  }

  void add_parts(int index) {
    const Statement& statement = code_.statements[index];
    for (const Span condition : statement.conditions) {
      const bool is_endless =
          condition.size() == 1 && code_[condition.begin].is_one_of("true True 1");
      if (!is_endless) add_expression(SiteKind::kCondition, index, condition);
    }
    for (const Span step : statement.steps) add_expression(SiteKind::kStep, index, step);
    if (!is_typed(code_.syntax)) add_expression(SiteKind::kValue, index, statement.iterated);
    for (const Declarator& declarator : statement.declarators) add_initialiser(index, declarator);
  }

  void add_expression(SiteKind kind, int index, Span span) {
    const Statement& statement = code_.statements[index];
    const auto lies_within = [&](int body) { return span.holds(code_.bodies[body].span.begin); };
    if (span.empty() || std::ranges::any_of(statement.bodies, lies_within)) return;
    add({kind, index, statement.holder, span});
  }

  void add_initialiser(int index, const Declarator& declarator) {
    const Statement& statement = code_.statements[index];
    const Span value = declarator.value;
    if (value.empty()) return;
    if (!is_typed(code_.syntax)) return add_expression(SiteKind::kValue, index, value);
    const std::string name(code_[declarator.name].text);
    const bool is_fixed =
        statement.kind == Kind::kInert || is_qualified(code_, statement, "const constexpr final");
    const bool is_list = code_[value.begin] == "{" || code_[value.begin - 1] != "=";
    if (is_fixed && value.size() == 1 && code_[value.begin].kind == TokenKind::kNumber) {
      add({SiteKind::kConstant, index, statement.holder, value, code_[value.begin], name});
    } else if (is_native(code_.syntax) && !code_.is_executed(statement.holder)) {
      const bool is_plain =
          declarator.type.starts_with("int") && is_list == declarator.type.ends_with("[]");
      if (statement.holder == 0 && is_plain && (is_list || !is_fixed) &&
          statement.kind != Kind::kInert)
        add_global(index, value, name, std::ranges::count(declarator.type, '['));
    } else if (is_list && (is_fixed || !is_native(code_.syntax) ||
                           !is_qualified(code_, statement, "static"))) {
      add_elements(index, value);
    } else if (!is_list && is_variable_scalar(statement, declarator)) {
      add_expression(SiteKind::kValue, index, value);
    }
  }

  bool is_variable_scalar(const Statement& statement, const Declarator& declarator) const {
    if (code_.syntax == Syntax::kJava)
      return code_.is_executed(statement.holder) || !is_qualified(code_, statement, "final") ||
             declarator.type.ends_with("[]");
    return !declarator.type.ends_with("[]") && statement.kind != Kind::kInert &&
           !is_qualified(code_, statement, "static constexpr");
  }

  /// The parts between the commas of the brackets `list`, less any such as `.x =` before them.
  std::vector<Span> elements_of(Span list) const {
    std::vector<Span> parts = code_.split({list.begin + 1, list.end - 1}, ",");
    for (Span& part : parts) {
      if (code_[part.begin].is_one_of(". [")) part.begin = code_.find(part, "=") + 1;
    }
    std::erase_if(parts,
                  [&](Span part) { return part.empty() || code_.find(part, "< >") < part.end; });
    return parts;
  }

  void add_elements(int index, Span list) {
    for (const Span part : elements_of(list)) {
      if (code_[part.begin] == "{") {
        add_elements(index, part);
      } else if (code_[part.begin].kind != TokenKind::kString) {
        add_expression(SiteKind::kValue, index, part);
      }
    }
  }

  void add_global(int index, Span value, const std::string& name, long dimensions) {
    if ((code_[value.begin] == "{") != (dimensions > 0)) return;
    if (dimensions == 0) {
      add({SiteKind::kGlobal, index, 0, value, {}, name});
      return;
    }
    int position = 0;
    for (const Span part : elements_of(value)) {
      add_global(index, part, fmt::format("{}[{}]", name, position++), dimensions - 1);
    }
  }

  const Outline& code_;
  Sites sites_;
};

}  // namespace

Sites sites_of(const Outline& code) { return SiteFinder(code).run(); }

bool is_qualified(const Outline& code, const Statement& declaration, std::string_view words) {
  const int name = declaration.declarators.at(0).name;
  return code.find({declaration.span.begin, name}, words) < name;
}

}  // namespace tiltjudge::debugger

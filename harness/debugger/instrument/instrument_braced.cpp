#include <fmt/format.h>

#include <algorithm>

#include "harness/debugger/instrument/instrument.h"

namespace tiltjudge::debugger {
namespace {

/// Collects insertions in the order in which those at one offset are to stand.
class BracedWriter {
 public:
  BracedWriter(const Outline& code, const Sites& sites, const Variants& variants)
      : code_(code), sites_(sites), variants_(variants), is_java_(code.syntax == Syntax::kJava) {
    for (int id = 0; id < std::ssize(sites.all); ++id) {
      const Site& site = sites.all[id];
      if (!variants.contains(id) || site.kind <= SiteKind::kGap) continue;
      parts_.emplace(site.statement, id);
      if (site.kind == SiteKind::kConstant) constants_[site.name] = id;
    }
  }

  Instrumented run() {
    write_body(0);
    const std::string prelude = prelude_for(code_, sites_);
    std::string text = patched(code_.text, std::move(patches_));
    if (text.starts_with("#!")) text.replace(0, 2, "//");
    if (is_java_) return {text + '\n' + prelude};
    if (!is_native(code_.syntax)) return {prelude + text};
    return {fmt::format("{}{}\n__attribute__((constructor)) static void tj_set(void) {{\n{}}}\n",
                        prelude, text, globals_),
            unset_};
  }

 private:
  void before(int token, std::string text) {
    patches_.push_back({code_[token].begin, code_[token].begin, std::move(text)});
  }
  void after(int token, std::string text) {
    patches_.push_back({code_[token].end(), code_[token].end(), std::move(text)});
  }
  void replace(int token, std::string text) {
    patches_.push_back({code_[token].begin, code_[token].end(), std::move(text)});
  }

  std::string call(std::string_view name) const {
    return fmt::format("{}{}", is_java_ ? "Tj." : "tj_", name);
  }
  std::string is_on(int site) const { return fmt::format("{}({})", call("at"), site); }

  /// Each edit at `site`, on lines of its own, as `form` makes it of its test and its code.
  std::string choices(int site, std::string_view form) const {
    std::string text;
    for (auto [it, end] = variants_.equal_range(site); it != end; ++it) {
      const auto& [number, edit] = it->second;
      text += fmt::format("\n/*{}{}*/", kEditMark, number);
      text += fmt::format(fmt::runtime(form), fmt::format("{} == {}", call("edit"), number),
                          edit->code);
    }
    return text.empty() ? text : fmt::format("{}\n/*{}*/", text, kEditMark);
  }

  std::string statements_at(int site) const {
    return fmt::format("if ({}) {{{}}}", is_on(site), choices(site, "if ({}) {{ {} }}"));
  }

  void write_gap(const std::map<int, int>& gaps, int key, std::size_t offset) {
    const auto gap = gaps.find(key);
    if (gap == gaps.end() || !variants_.contains(gap->second)) return;
    patches_.push_back({offset, offset, ';' + statements_at(gap->second)});
  }

  bool returns_a_value(int id) const {
    return std::ranges::any_of(code_.statements, [&](const Statement& each) {
      return code_[each.span.begin] == "return" && each.span.size() > 2 &&
             code_.function_of(each.holder) == id;
    });
  }

  void write_body(int id) {
    const Body& body = code_.bodies[id];
    const std::size_t start = id == 0 ? 0 : code_[body.span.begin - 1].end();
    const bool repeats =
        body.is_function || (id != 0 && code_.statements[body.owner].kind == Kind::kLoop);
    const bool calls_constructor =
        code_[body.span.begin].is_one_of("super this") && code_[body.span.begin + 1] == "(";
    // Java refuses a method that could end without a value, as any can once a return can be
    // skipped.
    const bool needs_throw = is_java_ && body.is_function && returns_a_value(id);
    std::string opening = !body.is_braced ? "{" : needs_throw ? "if (true) {" : "";
    if (repeats && !calls_constructor)
      opening += fmt::format("{}({}, {});", call("tick"), id, body.is_function ? 0 : 1);
    patches_.push_back({start, start, std::move(opening)});
    if (id != 0) write_gap(sites_.at_start_of, id, start);
    for (const int index : body.statements) {
      write_statement(index);
      write_gap(sites_.after_statement, index, code_[code_.statements[index].span.end - 1].end());
    }
    if (!body.is_braced) after(body.span.end - 1, "}");
    if (needs_throw) before(body.span.end, "} throw new Error();");
  }

  void write_statement(int index) {
    const Statement& statement = code_.statements[index];
    const auto site = sites_.of_statement.find(index);
    const bool is_switched = site != sites_.of_statement.end();
    if (is_switched) {
      const bool is_loop = statement.kind == Kind::kLoop && !statement.bodies.empty();
      before(statement.span.begin,
             fmt::format("{}{{{}{} else ", is_typed(code_.syntax) ? "" : ";",
                         is_loop ? fmt::format("{}({});", call("enter"), statement.bodies[0]) : "",
                         statements_at(site->second)));
    }
    for (auto [it, end] = parts_.equal_range(index); it != end; ++it) write_part(it->second);
    if (statement.kind <= Kind::kSwitch && code_.is_executed(statement.holder))
      write_tokens(statement);
    if (statement.kind == Kind::kInert && code_.is_executed(statement.holder)) {
      for (int at = statement.span.begin; at < statement.span.end; ++at) write_allocation(at);
    }
    for (const int body : statement.bodies) write_body(body);
    if (statement.kind == Kind::kDeclaration || statement.kind == Kind::kLoop)
      write_declaration(index);
    if (is_switched) after(statement.span.end - 1, "}");
  }

  void write_part(int id) {
    const Site& site = sites_.all[id];
    if (site.kind == SiteKind::kConstant) return;
    if (site.kind == SiteKind::kGlobal) {
      globals_ += fmt::format("if ({}) {{{}}}\n", is_on(id),
                              choices(id, "if ({}) " + site.name + " = {};"));
      return;
    }
    std::string cast;
    if (is_native(code_.syntax))
      cast = site.kind == SiteKind::kStep        ? "(void)"
             : site.kind == SiteKind::kCondition ? "!!"
                                                 : "";
    const std::string original(code_.text_of(site.span));
    before(site.span.begin,
           fmt::format("({} ? ({} {}({})) : {}(", is_on(id), choices(id, "{} ? " + cast + "({}) :"),
                       cast, original, cast));
    after(site.span.end - 1, "))");
  }

  /// The tokens of a statement that belong to no body and declare nothing.
  void write_tokens(const Statement& statement) {
    std::vector<Span> spans = statement.conditions;
    spans.insert(spans.end(), statement.steps.begin(), statement.steps.end());
    for (const Declarator& each : statement.declarators) {
      if (!is_qualified(code_, statement, "static constexpr") &&
          statement.bodies.size() <= (statement.kind == Kind::kLoop ? 1U : 0U))
        spans.push_back(each.value);
    }
    if (statement.kind <= Kind::kJump && statement.bodies.empty()) spans.push_back(statement.span);
    for (const Span span : spans) {
      for (int at = span.begin; at < span.end; ++at) write_token(at);
    }
  }

  void write_token(int at) {
    const Token& token = code_[at];
    if (code_[at - 1].is_one_of(". -> ::")) return;
    if (const auto constant = constants_.find(token.text); constant != constants_.end()) {
      const int site = constant->second;
      replace(at, fmt::format("({} ? ({} 0) : {})", is_on(site), choices(site, "{} ? {} :"),
                              token.text));
    }
    write_allocation(at);
  }

  void write_allocation(int at) {
    const Token& token = code_[at];
    if (code_[at - 1].is_one_of(". -> ::")) return;
    if (is_native(code_.syntax) && token == "malloc" && code_[at + 1] == "(") {
      replace(at, "tj_malloc");
      after(at + 1, fmt::format("{}, ", add_unset(at)));
    } else if (code_.syntax == Syntax::kCpp && token == "new" && code_[at + 1] != "(") {
      after(at, fmt::format(" (tj_unset({}))", add_unset(at)));
    }
  }

  int add_unset(int token) {
    unset_.push_back({std::string(code_[token].text), code_[token].line});
    return static_cast<int>(unset_.size());
  }

  void write_declaration(int index) {
    const Statement& statement = code_.statements[index];
    if (statement.declarators.empty() || !is_typed(code_.syntax) || !statement.iterated.empty())
      return;
    const auto is_unset = [](const Declarator& each) { return each.value.empty(); };
    const auto is_switched = [&](const auto& part) {
      return part.first == index && sites_.all[part.second].kind != SiteKind::kConstant;
    };
    if (is_java_ ? std::ranges::any_of(statement.declarators, is_unset) &&
                       !is_qualified(code_, statement, "static")
                 : std::ranges::any_of(parts_, is_switched) &&
                       statement.declarators[0].type.ends_with("[]")) {
      drop_qualifiers(statement);
    }
    if (!code_.is_executed(statement.holder) ||
        is_qualified(code_, statement, "static extern register"))
      return;
    for (const Declarator& each : statement.declarators) {
      if (is_unset(each)) write_unset(statement, each);
    }
  }

  /// What is switched cannot be a constant, nor be set only once.
  void drop_qualifiers(const Statement& statement) {
    const bool is_local = code_.is_executed(statement.holder);
    for (int at = statement.span.begin; at < statement.declarators[0].name; ++at) {
      if (code_[at].is_one_of(is_java_   ? "final"
                              : is_local ? "static constexpr"
                                         : "const constexpr"))
        replace(at, "");
    }
  }

  void write_unset(const Statement& statement, const Declarator& declarator) {
    const Token type{.text = declarator.type};
    if (is_java_) {
      after(declarator.end - 1, type == "boolean" ? " = false"
                                : type.is_one_of("int long short char byte double float")
                                    ? " = 0"
                                    : " = null");
    } else if (statement.kind == Kind::kDeclaration) {
      after(statement.span.end - 1,
            fmt::format("tj_fill_variable({}, {});", add_unset(declarator.name),
                        code_[declarator.name].text));
    } else if (type == "int") {
      after(declarator.end - 1,
            fmt::format(" = (int)(0x01010101U * tj_filler({}))", add_unset(declarator.name)));
    }
  }

  const Outline& code_;
  const Sites& sites_;
  const Variants& variants_;
  bool is_java_;
  std::multimap<int, int> parts_;  ///< The sites within each statement that have edits.
  std::map<std::string, int, std::less<>> constants_;
  std::vector<Patch> patches_;
  std::vector<Unset> unset_;
  std::string globals_;
};

}  // namespace

Instrumented instrument_braced(const Outline& code, const Sites& sites, const Variants& variants) {
  return BracedWriter(code, sites, variants).run();
}

}  // namespace tiltjudge::debugger

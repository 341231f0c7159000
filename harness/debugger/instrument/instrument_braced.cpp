#include <fmt/format.h>

#include <algorithm>

#include "harness/debugger/edits/layout.h"
#include "harness/debugger/instrument/instrument.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

/// Collects insertions in the order in which those at one offset are to stand.
class BracedWriter {
 public:
  explicit BracedWriter(const Recipe& recipe) : recipe_(recipe) {
    for (const auto& [site, variant] : recipe.variants) {
      if (sites_[site].kind == SiteKind::kConstant) constants_[sites_[site].name] = site;
    }
  }

  Instrumented run(const std::string& prelude) {
    write(tree_.root());
    std::string text = patched(tree_.text, std::move(patches_));
    if (text.starts_with("#!")) text.replace(0, 2, "//");
    if (is_java_) return {fmt::format("{}\n/*{}*/{}", text, kStatementMark, prelude)};
    if (!is_native(tree_.syntax)) return {prelude + text};
    // Optimising thousands of edits would take the compiler minutes.
    text = replaced(text, "pragma GCC optimize", "pragma tiltjudge optimize");
    return {
        fmt::format("{}{}\n/*{}*/__attribute__((constructor)) static void tj_set(void) {{\n{}}}\n",
                    prelude, text, kStatementMark, globals_),
        unset_};
  }

 private:
  void insert(std::size_t offset, std::string text) {
    patches_.push_back({offset, offset, std::move(text)});
  }

  std::string call(std::string_view name) const {
    return fmt::format("{}{}", is_java_ ? "Tj." : "tj_", name);
  }
  std::string is_on(int site) const { return fmt::format("{}({})", call("at"), site); }

  /// Each on lines of its own, as `form` makes it of its test and its code.
  std::string choices(Variants variants, std::string_view form) const {
    std::string text;
    for (const auto& [number, code] : variants) {
      text += fmt::format("\n/*{}{}*/", kEditMark, number);
      text += fmt::format(fmt::runtime(form), fmt::format("{} == {}", call("edit"), number), code);
    }
    return text.empty() ? text : fmt::format("{}\n/*{}*/", text, kEditMark);
  }

  /// An expression for the one that is switched on, or else `otherwise`.
  std::string chosen(Variants variants, const std::string& cast, std::string_view otherwise) const {
    if (variants.size() <= kLongestChain)
      return fmt::format("({} {}({}))", choices(variants, "{} ? " + cast + "({}) :"), cast,
                         otherwise);
    const std::size_t half = variants.size() / 2;
    return fmt::format("({} < {} ? {} : {})", call("edit"), variants[half].edit,
                       chosen(variants.first(half), cast, otherwise),
                       chosen(variants.subspan(half), cast, otherwise));
  }

  std::string statements_at(int site) const {
    return fmt::format("if ({}) {{{}}}", is_on(site),
                       choices(recipe_.variants_at(site), "if ({}) {{ {} }}"));
  }

  void write(const Node& node) {
    if (sites_.is_frozen(node) || (node.kind == Kind::kFunction && recipe_.spares(node))) return;
    if (node.kind == Kind::kBlock) return write_block(node);
    // A macro's definition must stay on its line.
    if (node.is_statement() && node.kind != Kind::kMacro && node.kind != Kind::kLabel)
      insert(node.begin, fmt::format("\n/*{}{}*/", kStatementMark, &node - &tree_.root()));
    if (recipe_.spares(node)) return write_children(node);
    node.is_statement() ? write_statement(node) : write_expression(node);
  }

  void write_children(const Node& node) {
    for (const Node* child : node.children) {
      if (child->role != Role::kSize) write(*child);
    }
  }

  void write_gap(int gap, std::size_t offset) {
    if (recipe_.variants.contains(gap)) insert(offset, ';' + statements_at(gap));
  }

  static bool returns_a_value(const Node& function) {
    return std::ranges::any_of(function.subtree(), [&](const Node& each) {
      return each.kind == Kind::kJump && each.word == "return" && each.size > 1 &&
             each.enclosing(Kind::kFunction) == &function;
    });
  }

  void write_block(const Node& block) {
    if (block.parent == nullptr || !tree_.is_executed(block)) return write_statements(block);
    const bool is_braced = tree_.is_braced(block);
    const bool is_function = block.parent->kind == Kind::kFunction;
    const bool calls_constructor = !block.children.empty() && block[0].kind == Kind::kInert &&
                                   is_one_of(block[0].word, "super this");
    // Java refuses a method that could end without a value, as any can once a return can be
    // skipped.
    const bool needs_throw = is_java_ && is_function && returns_a_value(*block.parent);
    const std::size_t start = block.begin + (is_braced ? 1 : 0);
    insert(start, !is_braced ? "{" : needs_throw ? "if (true) {" : "");
    if ((is_function || block.parent->kind == Kind::kLoop) && !calls_constructor)
      insert(start,
             fmt::format("{}({}, {:d});", call("tick"), sites_.number_of(block), !is_function));
    write_gap(sites_.gap_at(block, 0), start);
    write_statements(block);
    if (!is_braced) insert(block.end, "}");
    if (needs_throw) insert(block.end - 1, "} throw new Error();");
  }

  void write_statements(const Node& block) {
    for (const Node* statement : block.children) {
      write(*statement);
      write_gap(sites_.gap_after(*statement), statement->end);
    }
  }

  /// The original comes first, since the first `return` of a lambda decides its type.
  void write_return(const Node& statement, int site) {
    insert(statement.begin, fmt::format("{{if (!{}) ", is_on(site)));
    write_children(statement);
    insert(statement.end,
           fmt::format(" else {{{}}}}}", choices(recipe_.variants_at(site), "if ({}) {{ {} }}")));
  }

  void write_statement(const Node& statement) {
    const int site = sites_.of(statement);
    if (site >= 0 && statement.word == "return" && tree_.syntax == Syntax::kCpp)
      return write_return(statement, site);
    if (site >= 0) {
      const Nodes blocks = statement.kind == Kind::kLoop ? blocks_of(statement) : Nodes();
      const std::string entry =
          blocks.empty() ? "" : fmt::format("{}({});", call("enter"), sites_.number_of(*blocks[0]));
      insert(statement.begin, fmt::format("{}{{{}{} else ", is_typed(tree_.syntax) ? "" : ";",
                                          entry, statements_at(site)));
    }
    const bool declares = is_typed(tree_.syntax) &&
                          (statement.kind == Kind::kDeclaration || statement.word == "for") &&
                          statement.child_in(Role::kIterated) == nullptr;
    if (declares) drop_qualifiers(statement);
    write_children(statement);
    if (declares && tree_.is_executed(*statement.parent) &&
        !is_qualified(tree_, statement, "static extern register")) {
      for (const Node* variable : statement.children_of(Kind::kVariable)) {
        if (variable->child_in(Role::kValue) == nullptr) write_unset(*variable);
      }
    }
    if (site >= 0) insert(statement.end, "}");
  }

  void write_expression(const Node& node) {
    const int site = sites_.of(node);
    const SiteKind kind = recipe_.variants.contains(site) ? sites_[site].kind : SiteKind::kConstant;
    if (kind == SiteKind::kGlobal) {
      globals_ += fmt::format(
          "if ({}) {{{}}}\n", is_on(site),
          choices(recipe_.variants_at(site), "if ({}) " + sites_[site].name + " = {};"));
      return;
    }
    const std::string cast = !is_native(tree_.syntax)       ? ""
                             : kind == SiteKind::kStep      ? "(void)"
                             : kind == SiteKind::kCondition ? "!!"
                                                            : "";
    if (kind != SiteKind::kConstant)
      insert(node.begin, fmt::format("({} ? {} : {}(", is_on(site),
                                     chosen(recipe_.variants_at(site), cast, node.text), cast));
    if (runs_as_written(node)) {
      write_constant(node);
      write_allocation(node);
    }
    write_children(node);
    if (kind != SiteKind::kConstant) insert(node.end, "))");
  }

  /// As against what the compiler works out.
  bool runs_as_written(const Node& node) const {
    const Node& statement = node.statement();
    const Node* variable = node.enclosing(Kind::kVariable);
    return tree_.is_executed(*statement.parent) && statement.kind < Kind::kLabel &&
           (variable == nullptr || &variable->statement() != &statement ||
            !is_compile_time(tree_, *variable));
  }

  void write_constant(const Node& node) {
    const auto constant = node.kind == Kind::kName && !node.is_target() ? constants_.find(node.text)
                                                                        : constants_.end();
    if (constant == constants_.end() || !may_be_number(node.type)) return;
    insert(node.begin, fmt::format("({} ? {} : ", is_on(constant->second),
                                   chosen(recipe_.variants_at(constant->second), "", "0")));
    insert(node.end, ")");
  }

  void write_allocation(const Node& node) {
    if (!is_native(tree_.syntax)) return;
    if (node.kind == Kind::kCall && node[0].text == "malloc" && node.children.size() == 2) {
      insert(node.begin, "tj_");
      insert(node[1].begin, fmt::format("{}, ", add_unset("malloc", node)));
    } else if (node.kind == Kind::kOther && node.text.starts_with("new ") &&
               tree_.code[tree_.next_code(node.begin + 3)] != '(') {
      insert(node.begin + 3, fmt::format(" (tj_unset({}))", add_unset("new", node)));
    }
  }

  int add_unset(std::string_view name, const Node& node) {
    unset_.push_back({std::string(name), node.line});
    return static_cast<int>(unset_.size());
  }

  /// What is switched cannot be a constant, nor be set only once.
  void drop_qualifiers(const Node& statement) {
    const auto is_in_the_way = [&](const Node& part) {
      if (is_java_)
        return part.kind == Kind::kVariable && part.parent == &statement &&
               part.child_in(Role::kValue) == nullptr;
      return part.parent->kind == Kind::kList && &part.statement() == &statement &&
             recipe_.variants.contains(sites_.of(part));
    };
    if (statement.kind != Kind::kDeclaration ||
        std::ranges::none_of(statement.subtree(), is_in_the_way))
      return;
    const bool is_local = tree_.is_executed(*statement.parent);
    for (const std::string_view word :
         split_tokens(tree_.between(statement.begin, statement[0].begin))) {
      if (is_one_of(word, is_java_ ? "final" : is_local ? "static constexpr" : "const constexpr"))
        patches_.push_back(replacing(tree_, word, ""));
    }
  }

  void write_unset(const Node& variable) {
    const Node& statement = *variable.parent;
    if (is_java_) {
      insert(variable.end, variable.type == "boolean" ? " = false"
                           : is_one_of(variable.type, "int long short char byte double float")
                               ? " = 0"
                               : " = null");
    } else if (statement.kind == Kind::kDeclaration) {
      // A class of the library sets itself.
      if (!variable.type.starts_with("std::") || variable.type.starts_with("std::array"))
        insert(statement.end, fmt::format("tj_fill_variable({}, {});",
                                          add_unset(variable.word, variable), variable.word));
    } else if (variable.type == "int") {
      insert(variable.end, fmt::format(" = (int)(0x01010101U * tj_filler({}))",
                                       add_unset(variable.word, variable)));
    }
  }

  const Recipe& recipe_;
  const Tree& tree_ = recipe_.tree;
  const Sites& sites_ = recipe_.sites;
  const bool is_java_ = tree_.syntax == Syntax::kJava;
  std::map<std::string, int, std::less<>> constants_;  ///< The sites of those that have edits.
  std::vector<Patch> patches_;
  std::vector<Unset> unset_;
  std::string globals_;
};

}  // namespace

Instrumented instrument_braced(const Recipe& recipe, const std::string& prelude) {
  return BracedWriter(recipe).run(prelude);
}

}  // namespace tiltjudge::debugger

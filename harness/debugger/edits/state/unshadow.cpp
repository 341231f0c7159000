// A variable that hides an outer one, and an inner loop that takes the counter of an outer.
#include <fmt/format.h>

#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {
namespace {

/// `int best = x;` for `best = x;`, or a declaration too many.
void assign_to_outer(const Node& variable, Editor& editor) {
  const Tree& tree = editor.tree;
  const Node& statement = *variable.parent;
  if (statement.kind != Kind::kDeclaration || !tree.is_executed(*statement.parent) ||
      editor.names.hidden_by(variable) == nullptr)
    return;
  editor.blame({"cause.shadow",
                {{"name", variable.word}, {"line", editor.names.hidden_by(variable)->line}}});
  const auto is_hiding = [&](const Node* each) { return editor.names.hidden_by(*each) != nullptr; };
  const Setting setting = setting_of(variable);
  if (setting && statement.children.size() == 1)
    return editor.rebuild(
        {{statement.begin, setting.value->begin, fmt::format("{} = ", variable.word)}}, 1);
  const Node* neighbour =
      variable.sibling(1) != nullptr ? variable.sibling(1) : variable.sibling(-1);
  if (std::ranges::all_of(statement.children, is_hiding) && variable.position() == 0)
    editor.offer({{removal(tree, statement)}, 1, statement.line, Message("edit.remove")});
  if (neighbour == nullptr) return;
  std::vector<Patch> patches{neighbour->begin > variable.begin
                                 ? Patch{variable.begin, neighbour->begin, ""}
                                 : Patch{neighbour->end, variable.end, ""}};
  if (setting)
    patches.push_back({statement.end, statement.end, fmt::format(" {};", variable.text)});
  editor.rebuild(std::move(patches), 1.1);
}

/// In Python an assignment makes a name local, unless it is declared otherwise.
void declare_outer(const Node& name, Editor& editor) {
  const Node* function = name.enclosing(Kind::kFunction);
  const Node* outer = editor.names.hidden_by(name);
  if (outer == nullptr || function == nullptr || blocks_of(*function).empty() ||
      name.statement().kind != Kind::kSimple || outer->statement().kind != Kind::kSimple ||
      editor.names.declaration_of(name.word, name.begin) != &name)
    return;
  const std::string code = fmt::format(
      "{} {}", outer->enclosing(Kind::kFunction) == nullptr ? "global" : "nonlocal", name.word);
  std::vector<Patch> patches =
      insertion(editor.tree, {SiteKind::kGap, nullptr, blocks_of(*function)[0]}, code);
  editor.blame({"cause.shadow", {{"name", name.word}, {"line", outer->line}}});
  if (!patches.empty())
    editor.offer({std::move(patches), 1.2, name.line,
                  Message("edit.add-at-start", {{"code", code}, {"line", function->line}})});
}

const Node* counter_of(const Node& loop) {
  if (loop.word != "for" || loop.children.empty()) return nullptr;
  const Node& first = loop[0].kind == Kind::kAssign ? loop[0][0] : loop[0];
  return first.kind == Kind::kName || first.kind == Kind::kVariable ? &first : nullptr;
}

void give_own_counter(const Node& loop, Editor& editor) {
  const Node* counter = counter_of(loop);
  const Node* outer =
      counter == nullptr ? nullptr : editor.names.declaration_of(counter->word, loop.begin);
  if (outer == nullptr || counter->kind != Kind::kName || counter->word == "_") return;
  const Node* around = loop.enclosing(Kind::kLoop);
  while (around != nullptr &&
         (counter_of(*around) == nullptr || counter_of(*around)->word != counter->word))
    around = around->enclosing(Kind::kLoop);
  const bool is_global =
      outer->enclosing(Kind::kFunction) == nullptr && loop.enclosing(Kind::kFunction) != nullptr;
  if (around == nullptr && !is_global &&
      (outer == counter || outer->statement().kind == Kind::kLoop || is_typed(editor.tree.syntax)))
    return;
  editor.blame({"cause.shared-counter", {{"name", counter->word}}});
  const Syntax syntax = editor.tree.syntax;
  if (syntax != Syntax::kPython)
    return editor.rebuild({{counter->begin, counter->begin, is_typed(syntax) ? "int " : "let "}},
                          around != nullptr ? 1.2 : 2.2);
  std::vector<Patch> patches;
  for (const Node& each : loop.subtree()) {
    if (each.kind == Kind::kName && each.word == counter->word &&
        (&each == counter || each.begin >= blocks_of(loop)[0]->begin))
      patches.push_back({each.end, each.end, "2"});
  }
  editor.rebuild(std::move(patches), around != nullptr ? 1.2 : 1.8);
}

}  // namespace

void unshadow(const Node& node, Editor& editor) {
  if (node.kind == Kind::kVariable && !node.word.empty()) assign_to_outer(node, editor);
  if (node.role == Role::kBinding) declare_outer(node, editor);
  if (node.kind == Kind::kLoop) give_own_counter(node, editor);
}

}  // namespace tiltjudge::debugger

// Backtracking: a statement is taken back at the end of its own block, or of a loop after it.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {
namespace {

/// In Python, the first assignment to a name in a function would make an outer name local.
bool can_be_assigned(const Node& name, const Tree& tree) {
  const Node* function = name.enclosing(Kind::kFunction);
  return tree.syntax != source::Syntax::kPython || function == nullptr ||
         std::ranges::any_of(function->subtree(), [&](const Node& use) {
           return use.word == name.word && use.kind != Kind::kMember &&
                  (use.kind == Kind::kVariable || use.is_target());
         });
}

/// `a = b` and `copy(a, b)` the other way round, or a mark wiped. None if it cannot be undone.
std::vector<Patch> undoing_of(const Node& action, const Tree& tree) {
  const bool copies = action.kind == Kind::kCall && is_one_of(action[0].word, "memcpy copy") &&
                      action[0].kind == Kind::kName;
  const Nodes sides = copies                     ? arguments_of(action)
                      : action.has_operator("=") ? action.children
                                                 : Nodes();
  if (sides.size() < 2) return {};
  const Node& target = *sides[0];
  const Node& value = *sides[1];
  for (const auto& [mark, wiped] : {std::pair{"true", "false"}, {"True", "False"}, {"1", "0"}}) {
    if (value.text == mark && target.kind != Kind::kName)
      return {replacing(tree, value.text, wiped)};
  }
  if (value.kind != Kind::kName || is_one_of(value.text, "true false") ||
      (!copies && (target.type != value.type || !can_be_assigned(value, tree))))
    return {};
  return {replacing(tree, target.text, value.text), replacing(tree, value.text, target.text)};
}

}  // namespace

void add_undoing(const Node& node, Editor& editor) {
  const std::vector<Patch> patches =
      node.kind == Kind::kSimple ? undoing_of(node[0], editor.tree) : std::vector<Patch>();
  if (patches.empty()) return;
  // It uses the same names, each in another place.
  const Addition undoing{code_of(editor.tree, node, patches), &node};
  if (node.sibling(1) != nullptr)
    editor.add_statement(editor.sites.gap_at_end(*node.parent), undoing, 2.3);
  for (const Node* later = node.sibling(1); later != nullptr; later = later->sibling(1)) {
    if (later->kind == Kind::kLoop && !blocks_of(*later).empty())
      editor.add_statement(editor.sites.gap_at_end(*blocks_of(*later)[0]), undoing, 2.3);
  }
}

}  // namespace tiltjudge::debugger

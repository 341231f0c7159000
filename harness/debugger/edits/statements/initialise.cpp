// A local variable of C or C++ that is never given a first value.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {

void initialise(const Node& node, Editor& editor) {
  const Tree& tree = editor.tree;
  if (node.kind != Kind::kVariable || !is_native(tree.syntax) ||
      node.child_in(Role::kValue) != nullptr || !node.parent->is_statement() ||
      !tree.is_executed(*node.parent->parent) || node.parent->kind == Kind::kFunction ||
      node.parent->child_in(Role::kIterated) != nullptr)
    return;
  const bool is_array = node.type.ends_with("[]");
  if (is_array || may_be_number(node.type) || node.type.ends_with('*'))
    editor.rebuild({{node.end, node.end, is_array ? " = {0}" : " = 0"}}, 1.4);
  if (is_integer(node.type)) editor.rebuild({{node.end, node.end, " = 1"}}, 2.2);
}

}  // namespace tiltjudge::debugger

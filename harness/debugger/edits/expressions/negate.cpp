// A `not` or a minus sign too many or too few.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {

void negate(const Node& node, Editor& editor) {
  if (node.kind == Kind::kUnary && node.has_operator("! not -"))
    return editor.replace(node, editor.tree.between(node.begin, node[0].begin), "", 1.4);
  const bool is_truth =
      node.role == Role::kCondition || (node.parent != nullptr && is_binary(*node.parent, kLogic));
  const bool is_operand =
      node.kind != Kind::kBinary && node.kind != Kind::kAssign && node.kind != Kind::kConditional;
  if (is_truth && is_operand)
    editor.wrap(node, editor.tree.syntax == Syntax::kPython ? "not " : "!", "", 1.4);
  const bool is_result =
      node.role == Role::kValue || (node.parent != nullptr && node.parent->kind == Kind::kCall &&
                                    node.position() > 0 && prints(node.statement()));
  if (is_result && node.kind == Kind::kName && is_integer(node.type))
    editor.wrap(node, "-", "", 2.4);
}

}  // namespace tiltjudge::debugger

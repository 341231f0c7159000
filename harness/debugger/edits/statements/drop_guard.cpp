// An `if` around something that must always happen.
#include "harness/debugger/edits/kinds.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {

void drop_guard(const Node& node, Editor& editor) {
  const Tree& tree = editor.tree;
  const Node* test = node.kind == Kind::kIf ? node.child_in(Role::kCondition) : nullptr;
  const Nodes blocks = blocks_of(node);
  if (test == nullptr || editor.sites.of(*test) < 0 || blocks.size() != 1 ||
      blocks[0]->children.empty() || blocks[0]->children.back()->kind == Kind::kJump)
    return;
  const Node& block = *blocks[0];
  const bool keeps_braces =
      tree.syntax != Syntax::kPython && tree.is_braced(block) &&
      (!tree.is_braced(*node.parent) || !block.children_of(Kind::kDeclaration).empty());
  std::string body(keeps_braces ? block.text : "");
  for (const Node* statement : keeps_braces ? Nodes() : block.children)
    body += (body.empty() ? "" : "\n") + code_of(tree, *statement);
  if (!keeps_braces) body = replaced(body, "\n", '\n' + std::string(indent_at(tree, node.begin)));
  editor.offer({{replacing(tree, node.text, body)},
                2.5,
                node.line,
                Message("edit.drop-guard"),
                editor.sites.of(*test),
                std::string(truth(tree.syntax))});
}

}  // namespace tiltjudge::debugger

// A test or a term too many.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {

void drop_operand(const Node& node, Editor& editor) {
  const bool is_logic = is_binary(node, kLogic);
  if (!is_logic && !is_binary(node, "+ -")) return;
  const Tree& tree = editor.tree;
  if (is_logic && !is_binary(node[0], node.operators[0]))
    editor.replace(node, tree.between(node.begin, node[1].begin), "", 1.8);
  for (std::size_t next = 1; next < node.children.size(); ++next) {
    if (node[0].type != node.type && !(may_be_number(node[0].type) && may_be_number(node.type)))
      continue;
    editor.replace(node, tree.between(node[next - 1].end, node[next].end), "",
                   is_logic                 ? 1.8
                   : node[next].text == "1" ? 1.2
                                            : 2.3);
  }
}

}  // namespace tiltjudge::debugger

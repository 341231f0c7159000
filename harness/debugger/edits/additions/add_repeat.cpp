// A call is made once more, a little later.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {

void add_repeat(const Node& node, Editor& editor) {
  if (node.kind != Kind::kSimple || node[0].kind != Kind::kCall || node[0][0].kind != Kind::kName ||
      prints(node) || !is_portable(node))
    return;
  Addition again = editor.copy_of(node);
  again.may_repeat = true;
  for (const Node* later : {node.sibling(1), node.sibling(2)}) {
    if (later != nullptr) editor.add_statement(editor.sites.gap_after(*later), again, 2.2);
  }
}

}  // namespace tiltjudge::debugger

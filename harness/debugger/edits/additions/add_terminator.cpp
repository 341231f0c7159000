// A string of C that is filled in a loop, and never ended.
#include <fmt/format.h>

#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {

void add_terminator(const Node& node, Editor& editor) {
  if (!is_native(editor.tree.syntax) || node.kind != Kind::kIndex || !node.is_target() ||
      node.type != "char" || node.parent->kind != Kind::kAssign)
    return;
  const Node& subscript = root_of(node[1]);
  const Node* loop = node.enclosing(Kind::kLoop);
  if (loop == nullptr || subscript.kind != Kind::kName || node[0].kind != Kind::kName ||
      !editor.names.fit(subscript, {}, loop->begin))
    return;
  editor.add_statement(editor.sites.gap_after(*loop),
                       {fmt::format("{}[{}] = '\\0';", node[0].text, subscript.text), &node[0]}, 2);
}

}  // namespace tiltjudge::debugger

// A call that is meant to clear a table, and leaves some of it as it was.
#include <fmt/format.h>

#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {

void finish_clearing(const Node& node, Editor& editor) {
  if (node.kind != Kind::kCall || !is_native(editor.tree.syntax)) return;
  const Node& callee = node[0];
  if (callee.word == "memset" && node.children.size() == 4 && node[1].kind == Kind::kName &&
      editor.names.type_of(node[1]).ends_with(']')) {
    editor.blame({"cause.half-cleared", {{"name", node[1].text}}});
    const std::string size = fmt::format("sizeof({})", node[1].text);
    if (node[3].text != size && node[3].text != fmt::format("sizeof {}", node[1].text))
      editor.replace(node[3], size, 1.2);
  }
  if (callee.kind == Kind::kMember && callee.word == "resize" && node.children.size() > 1) {
    editor.blame({"cause.half-cleared", {{"name", callee[0].text}}});
    editor.replace(node,
                   fmt::format("{}assign({}, {})",
                               callee.text.substr(0, callee.text.size() - callee.word.size()),
                               node[1].text, node.children.size() > 2 ? node[2].text : "{}"),
                   1.4);
  }
}

}  // namespace tiltjudge::debugger

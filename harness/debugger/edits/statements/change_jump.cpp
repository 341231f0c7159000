// `break`, `continue` or a `return` of the same function, for another of them.
#include <fmt/format.h>

#include <array>

#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {
namespace {

/// A function that calls itself, and throws the result away.
void return_result(const Node& statement, Editor& editor) {
  const Node* function = statement.enclosing(Kind::kFunction);
  if (function != nullptr && function->type != "void" &&
      editor.names.function_called_by(statement[0]) == function)
    editor.wrap(statement, "return ", "", 1.6);
}

}  // namespace

void change_jump(const Node& node, Editor& editor) {
  if (node.kind == Kind::kSimple) return return_result(node, editor);
  if (node.kind != Kind::kJump || editor.sites.around(node) < 0) return;
  const std::string end = node.text.ends_with(';') ? ";" : "";
  if (source::is_in_loop(node)) {
    editor.replace(node, "continue" + end, 1.2);
    editor.replace(node, "break" + end, 1.3);
  }
  const Node* function = node.enclosing(Kind::kFunction);
  for (const Node& other : function != nullptr ? function->subtree() : std::span<const Node>()) {
    if (!is_short_return(other) || other.enclosing(Kind::kFunction) != function) continue;
    if (editor.names.fit(other, {}, node.begin)) editor.replace(node, other.text, 1.9);
    if (other.size != 2 || other[0].kind != Kind::kName) continue;
    for (const auto& [name, cost] : editor.names.alternatives(other[0])) {
      if (editor.names.fit(other, std::array{replacing(editor.tree, other[0].word, name)},
                           node.begin))
        editor.replace(node, fmt::format("return {}{}", name, end), cost + 0.5);
    }
  }
}

}  // namespace tiltjudge::debugger

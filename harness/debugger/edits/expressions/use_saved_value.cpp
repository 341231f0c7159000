// A variable that nothing reads was meant for a place that works its value out again.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {

void use_saved_value(const Node& node, Editor& editor) {
  const Setting saved = setting_of(node);
  if (!saved || saved.name->kind == Kind::kMember || !editor.names.is_unused(saved.name->word))
    return;
  const Node* scope =
      node.enclosing(editor.tree.syntax == Syntax::kPython ? Kind::kFunction : Kind::kBlock);
  for (const Node& later : (scope != nullptr ? *scope : editor.tree.root()).subtree()) {
    if (later.begin >= node.end && later.kind == saved.value->kind &&
        later.text == saved.value->text && editor.sites.around(later) >= 0)
      editor.replace(later, saved.name->word, 1.4);
  }
}

}  // namespace tiltjudge::debugger

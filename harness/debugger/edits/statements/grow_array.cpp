// An array that is too small, in one dimension or in all.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {

void grow_array(const Node& node, Editor& editor) {
  if (node.kind != Kind::kVariable) return;
  std::vector<Patch> all;
  for (const Node* size : node.children_in(Role::kSize)) {
    const auto larger = numbers_near(size->text);
    if (larger.empty()) continue;
    all.push_back(replacing(editor.tree, size->text, larger[0].first));
    editor.rebuild({all.back()}, 1.5);
    editor.rebuild({{size->end, size->end, "0"}}, 2.2);
  }
  if (all.size() > 1) editor.rebuild(all, 1.6);
}

}  // namespace tiltjudge::debugger

// `y -= dy` beside `x -= dx`.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {

void add_mirror_image(const Node& node, Editor& editor) {
  if (!is_copyable(node, editor)) return;
  for (const Mirror& mirror : editor.names.mirrors()) {
    const Addition image = editor.copy_of(node, editor.names.mirroring(node, mirror));
    if (image.patches.empty()) continue;
    editor.add_statement(editor.sites.gap_after(node), image, 1.9);
    editor.add_statement(editor.sites.gap_before(node), image, 2.4);
  }
}

}  // namespace tiltjudge::debugger

// One of the source's variables, members or functions for another: once, or all through a
// statement.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {
namespace {

constexpr double kDearestRenaming = 2.6;

/// None unless `name` is the first of several.
Nodes namesakes_of(const Node& name, const Node& whole) {
  Nodes all;
  for (const Node& each : whole.subtree()) {
    if (each.kind == name.kind && each.word == name.word) all.push_back(&each);
  }
  return all.size() > 1 && all.front() == &name ? all : Nodes();
}

}  // namespace

void change_name(const Node& node, Editor& editor) {
  if ((node.kind != Kind::kName && node.kind != Kind::kMember) || node.word.empty()) return;
  const int site = editor.sites.around(node);
  const Node& whole = site >= 0 ? *editor.sites[site].node : node;
  for (const auto& [name, cost] : editor.names.alternatives(node)) {
    editor.replace(node, node.word, name, cost);
    std::vector<Patch> patches;
    for (const Node* each : namesakes_of(node, whole))
      patches.push_back(replacing(editor.tree, each->word, name));
    if (!patches.empty() && cost + 0.3 < kDearestRenaming &&
        editor.names.fit(whole, patches, node.begin))
      editor.rewrite(whole, std::move(patches), cost + 0.3);
  }
}

}  // namespace tiltjudge::debugger

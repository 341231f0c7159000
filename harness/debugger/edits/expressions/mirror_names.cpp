// All the `x` of an expression for `y`, or all the red for blue.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {
namespace {

double cost_of_mirroring(const Node& node) {
  if (node.role == Role::kCondition && node.parent->is_statement()) return 1.4;
  if (is_binary(*node.parent, kLogic)) return 1.5;
  const bool is_whole = node.parent->is_statement() || node.role == Role::kValue;
  const bool is_bracketed = node.kind == Kind::kList || node.kind == Kind::kGroup ||
                            (node.parent->kind == Kind::kIndex && node.position() == 1);
  return is_whole || is_bracketed ? 1.8 : is_binary(*node.parent, kComparisons) ? 2.1 : 2;
}

}  // namespace

void mirror_names(const Node& node, Editor& editor) {
  if (node.kind <= Kind::kName || node.has_blocks()) return;
  const auto offer = [&](std::vector<Patch> patches, double cost) {
    if (patches.size() > 1 && editor.names.fit(node, patches, node.begin))
      editor.rewrite(node, std::move(patches), cost);
  };
  for (const Mirror& mirror : editor.names.mirrors()) {
    std::vector<Patch> patches = editor.names.mirroring(node, mirror);
    offer(patches, cost_of_mirroring(node));
    if (node.kind != Kind::kCall) continue;
    std::erase_if(patches, [&](const Patch& patch) { return patch.begin < node[0].end; });
    offer(patches, 1.8);
  }
}

}  // namespace tiltjudge::debugger

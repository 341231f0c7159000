// A statement a little earlier or later, or just inside or outside a block.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {
namespace {

constexpr int kFarthest = 4;

void move_to(const Node& statement, int gap, double cost, Editor& editor) {
  const Addition copy = editor.copy_of(statement);
  if (!editor.fits(gap, copy)) return;
  const Site& site = editor.sites[gap];
  std::vector<Patch> patches =
      insertion(editor.tree, site, copy.code, remark_on(editor.tree, statement));
  if (patches.empty()) return;
  patches.push_back(removal(editor.tree, statement));
  const bool follows = site.node != nullptr;
  const char* id = site.block != statement.parent
                       ? (follows ? "edit.move-beside" : "edit.move-into")
                       : (follows ? "edit.move-after" : "edit.move-before");
  editor.offer({std::move(patches),
                cost + 0.004 * static_cast<double>(words_in(statement)),
                statement.line,
                Message(id, {{"line", anchor_of(site).line}}),
                gap,
                copy.code,
                {editor.sites.of(statement)}});
}

void move_into(const Node& statement, const Node* neighbour, bool at_end, Editor& editor) {
  if (neighbour == nullptr || neighbour->kind >= Kind::kFunction) return;
  for (const Node* block : blocks_of(*neighbour)) {
    move_to(statement, editor.sites.gap_at_end(*block), at_end ? 2.1 : 2.9, editor);
    move_to(statement, editor.sites.gap_at(*block, 0), at_end ? 2.9 : 2.1, editor);
  }
}

/// A value that is read earlier in a loop than it is first set is that of the last round.
void move_before_first_read(const Node& node, Editor& editor) {
  const Setting setting = setting_of(node);
  if (!setting || !source::is_in_loop(node) || setting.name->kind != Kind::kName) return;
  const std::string_view name = setting.name->word;
  const Node* declaration = editor.names.declaration_of(name, node.begin);
  if (declaration != setting.name) return;
  for (const Node* earlier : std::span(node.parent->children).first(node.position())) {
    if (std::ranges::count(earlier->subtree(), name, &Node::word) == 0) continue;
    editor.blame({"cause.stale-round", {{"name", name}}});
    move_to(node, editor.sites.gap_before(*earlier), 0.8, editor);
    return editor.blame({});
  }
}

}  // namespace

void move_statement(const Node& node, Editor& editor) {
  const Sites& sites = editor.sites;
  if (!node.is_statement() || sites.of(node) < 0 || !is_portable(node)) return;
  move_before_first_read(node, editor);
  const Node& block = *node.parent;
  for (int distance = 1; distance <= kFarthest; ++distance) {
    const double cost = 1.1 + 0.4 * distance;
    move_to(node, sites.gap_at(block, node.position() - distance), cost, editor);
    move_to(node, sites.gap_at(block, node.position() + 1 + distance), cost + 0.05, editor);
  }
  if (const Node* owner = block.parent; owner != nullptr && owner->kind < Kind::kFunction) {
    move_to(node, sites.gap_before(*owner), node.sibling(-1) == nullptr ? 2.1 : 2.8, editor);
    move_to(node, sites.gap_after(*owner), node.sibling(1) == nullptr ? 2 : 2.8, editor);
  }
  move_into(node, node.sibling(-1), true, editor);
  move_into(node, node.sibling(1), false, editor);
}

}  // namespace tiltjudge::debugger

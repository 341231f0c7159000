// Two branches of an `if` that are tested in the wrong order.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {
namespace {

struct Branch {
  const Node* test;
  const Node* block;
};

/// Those of an `if` that have a test, and the first of an `else if` after it.
std::vector<Branch> branches_of(const Node& statement, const Tree& tree) {
  std::vector<Branch> branches;
  const auto add = [&](const Node* test) {
    const Node* block = test != nullptr ? test->sibling(1) : nullptr;
    if (block != nullptr && block->kind == Kind::kBlock) branches.push_back({test, block});
  };
  std::ranges::for_each(statement.children_in(Role::kCondition), add);
  const Nodes blocks = blocks_of(statement);
  if (tree.syntax != Syntax::kPython && branches.size() == 1 && blocks.size() == 2 &&
      !tree.is_braced(*blocks[1]) && (*blocks[1])[0].kind == Kind::kIf)
    add((*blocks[1])[0].child_in(Role::kCondition));
  return branches;
}

}  // namespace

void reorder_branches(const Node& node, Editor& editor) {
  const Tree& tree = editor.tree;
  const int gap = editor.sites.gap_after(node);
  if (node.kind != Kind::kIf || gap < 0 || !is_portable(node)) return;
  const auto layout_of = [&](const Node& block) {
    return std::pair(tree.is_braced(block),
                     tree.syntax == Syntax::kPython ? indent_at(tree, block.begin) : "");
  };
  const std::vector<Branch> branches = branches_of(node, tree);
  for (std::size_t second = 1; second < branches.size(); ++second) {
    const Branch& one = branches[second - 1];
    const Branch& other = branches[second];
    if (layout_of(*one.block) != layout_of(*other.block)) continue;
    const std::vector<Patch> patches{replacing(tree, one.test->text, other.test->text),
                                     replacing(tree, other.test->text, one.test->text),
                                     replacing(tree, one.block->text, other.block->text),
                                     replacing(tree, other.block->text, one.block->text)};
    editor.offer({patches,
                  1.6,
                  other.test->line,
                  Message("edit.test-earlier", {{"line", one.test->line}}),
                  gap,
                  code_of(tree, node, patches),
                  {editor.sites.of(node)}});
  }
}

}  // namespace tiltjudge::debugger

// `seen[a] = true` after a test of `seen[a]`.
#include <fmt/format.h>

#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {

void add_mark(const Node& node, Editor& editor) {
  const Node* condition = node.kind == Kind::kIf ? node.child_in(Role::kCondition) : nullptr;
  if (condition == nullptr || blocks_of(node).empty()) return;
  const Syntax syntax = editor.tree.syntax;
  for (const Node* operand : operands_of(*condition, kLogic)) {
    const Node& test = is_negation(*operand) ? (*operand)[0] : *operand;
    const bool asks_for_absence = test.kind == Kind::kBinary && test.operators[0] == "not in";
    const int gap = is_negation(*operand) || asks_for_absence
                        ? editor.sites.gap_at(*blocks_of(node)[0], 0)
                        : editor.sites.gap_after(node);
    if (syntax == Syntax::kPython && (asks_for_absence || is_binary(test, "in")))
      editor.add_statement(gap, {fmt::format("{}.add({})", test[1].text, test[0].text), &test},
                           2.2);
    if (test.kind == Kind::kIndex)
      editor.add_statement(
          gap, {fmt::format("{} = {}{}", test.text, truth(syntax), terminator(syntax)), &test},
          2.2);
  }
}

}  // namespace tiltjudge::debugger

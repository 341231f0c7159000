// Parentheses that are missing, and a division that comes too early.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {
namespace {

constexpr std::string_view kArithmetic = "+ - * / // % << >> & | ^";

bool can_regroup(const Node& outer, const Node& inner) {
  if (inner.kind != Kind::kBinary || inner.children.size() != 2) return false;
  const bool is_neutral =
      outer.operators[0] == inner.operators[0] && outer.has_operator("+ * && || and or & | ^");
  const bool is_bit_test = is_binary(outer, "& | ^") && is_binary(inner, kComparisons);
  const bool are_numbers = may_be_number(outer.type) && may_be_number(inner.type);
  return !is_neutral &&
         ((is_binary(outer, kLogic) && is_binary(inner, kLogic)) || is_bit_test ||
          (are_numbers && is_binary(outer, kArithmetic) && is_binary(inner, kArithmetic)));
}

}  // namespace

void regroup(const Node& node, Editor& editor) {
  if (node.kind != Kind::kBinary || node.children.size() != 2) return;
  const auto group = [&](const Node& first, const Node& last) {
    editor.rewrite(node, {{first.begin, first.begin, "("}, {last.end, last.end, ")"}}, 2.3);
  };
  if (can_regroup(node, node[0])) group(node[0][1], node[1]);
  if (can_regroup(node, node[1])) group(node[0], node[1][0]);
  if (node.has_operator("*") && is_binary(node[0], "/ //")) {
    const std::string_view division = editor.tree.between(node[0][0].end, node[0].end);
    const std::string_view product = editor.tree.between(node[0].end, node.end);
    editor.rewrite(
        node,
        {replacing(editor.tree, division, product), replacing(editor.tree, product, division)}, 2);
  }
}

}  // namespace tiltjudge::debugger

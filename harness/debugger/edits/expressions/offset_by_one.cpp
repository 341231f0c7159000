// A `+ 1` or a `- 1` too few.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {
namespace {

bool is_count(const Node& node, const Names& names) {
  if (node.kind == Kind::kCall) return is_one_of(node[0].word, "len size length abs min max");
  if (node.kind == Kind::kIndex)
    return node.type.empty() ? node[1].kind != Kind::kOther : is_integer(node.type);
  return node.kind != Kind::kVariable && is_integer(names.type_of(node));
}

/// Whether it is used as a value, and a term after it would not join a sum or a product.
bool has_room_for_a_term(const Node& node) {
  const Node& parent = *node.parent;
  const bool is_first = node.position() == 0;
  if (node.is_target() || node.role == Role::kIterated || parent.kind == Kind::kSimple ||
      parent.kind == Kind::kUnary)
    return false;
  if (parent.kind == Kind::kBinary)
    return !parent.has_operator(is_first ? "+ - * / // %" : "* / // % in");
  return !is_first || (parent.kind != Kind::kIndex && parent.kind != Kind::kMember &&
                       parent.kind != Kind::kCall);
}

}  // namespace

void offset_by_one(const Node& node, Editor& editor) {
  if (node.kind < Kind::kName || !is_count(node, editor.names) || !has_room_for_a_term(node))
    return;
  const double cost = node.parent->kind == Kind::kIndex ? 2.9 : 2.1;
  editor.wrap(node, "", " + 1", cost);
  editor.wrap(node, "", " - 1", cost + 0.1);
}

}  // namespace tiltjudge::debugger

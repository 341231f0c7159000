// Two subscripts, arguments, items, branches or operands the other way round.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {
namespace {

class Swapper {
 public:
  Swapper(const Node& node, Editor& editor) : node_(node), editor_(editor) {}

  void swap(const Node& one, const Node& other, double cost) const {
    if (are_alike(one, other)) swap(one.text, other.text, cost);
  }

  void swap_items(const Nodes& items) const {
    const auto pair_at = [&](std::size_t first) {
      return editor_.tree.between(items[first]->begin, items[first + 1]->end);
    };
    for (std::size_t index = 1; index < items.size(); ++index) {
      swap(*items[index - 1], *items[index], 1.7);
      if (index >= 2) swap(*items[index - 2], *items[index], 2.5);
      if (index >= 3 && are_alike(*items[index - 3], *items[index - 1]) &&
          are_alike(*items[index - 2], *items[index]))
        swap(pair_at(index - 3), pair_at(index - 1), 2.2);
    }
  }

 private:
  /// A named argument, or a macro, stays where it is.
  bool are_alike(const Node& one, const Node& other) const {
    const bool converts =
        is_native(editor_.tree.syntax) && may_be_number(one.type) && may_be_number(other.type);
    return one.kind != Kind::kOther && other.kind != Kind::kOther &&
           one.is_target() == other.is_target() && (one.type == other.type || converts);
  }

  void swap(std::string_view one, std::string_view other, double cost) const {
    editor_.rewrite(
        node_, {replacing(editor_.tree, one, other), replacing(editor_.tree, other, one)}, cost);
  }

  const Node& node_;
  Editor& editor_;
};

}  // namespace

void swap_operands(const Node& node, Editor& editor) {
  const Swapper swapper(node, editor);
  if (node.kind == Kind::kIndex && node[0].kind == Kind::kIndex)
    swapper.swap(node[0][1], node[1], 1.5);
  if (node.kind == Kind::kCall) swapper.swap_items(arguments_of(node));
  if (node.kind == Kind::kList) swapper.swap_items(node.children);
  if (node.kind == Kind::kConditional) {
    const bool test_is_first = node[0].role == Role::kCondition;
    swapper.swap(node[test_is_first ? 1 : 0], node[2], 1.8);
  }
  if (node.kind != Kind::kBinary || node.children.size() < 2) return;
  if (node.has_operator(",") && !is_binary(*node.parent, ","))
    swapper.swap_items(operands_of(node, ","));
  if (node.has_operator("-")) swapper.swap(*operands_of(node[0], "+ -").back(), node[1], 2.3);
  for (std::size_t next = 1; node.has_operator(kLogic) && next < node.children.size(); ++next)
    swapper.swap(*operands_of(node[next - 1], node.operators[0]).back(), node[next], 3.2);
}

}  // namespace tiltjudge::debugger

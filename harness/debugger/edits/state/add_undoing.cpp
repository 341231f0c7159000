// Backtracking: a statement is taken back after the call that follows it, or at the end of a block.
#include <fmt/format.h>

#include "harness/debugger/edits/kinds.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

/// In Python, the first assignment to a name in a function would make an outer name local.
bool can_be_assigned(const Node& name, const Tree& tree) {
  const Node* function = name.enclosing(Kind::kFunction);
  return tree.syntax != source::Syntax::kPython || function == nullptr ||
         std::ranges::any_of(function->subtree(), [&](const Node& use) {
           return use.word == name.word && use.kind != Kind::kMember &&
                  (use.kind == Kind::kVariable || use.is_target());
         });
}

/// `a = b` and `copy(a, b)` the other way round, or a mark wiped. None if it cannot be undone.
std::vector<Patch> undoing_of(const Node& action, const Tree& tree) {
  const bool copies = action.kind == Kind::kCall && is_one_of(action[0].word, "memcpy copy") &&
                      action[0].kind == Kind::kName;
  const Nodes sides = copies                     ? arguments_of(action)
                      : action.has_operator("=") ? action.children
                                                 : Nodes();
  if (sides.size() < 2) return {};
  const Node& target = *sides[0];
  const Node& value = *sides[1];
  for (const auto& [mark, wiped] : {std::pair{"true", "false"}, {"True", "False"}, {"1", "0"}}) {
    if (value.text == mark && target.kind != Kind::kName)
      return {replacing(tree, value.text, wiped)};
  }
  if (value.kind != Kind::kName || is_one_of(value.text, "true false") ||
      (!copies && (target.type != value.type || !can_be_assigned(value, tree))))
    return {};
  return {replacing(tree, target.text, value.text), replacing(tree, value.text, target.text)};
}

/// The statement that takes back a step up, a swap, or the putting of an item. Empty if none does.
std::string opposite_of(const Node& action, const Tree& tree) {
  for (const auto& [one, other] :
       {std::pair{"++", "--"}, {"+=", "-="}, {"*=", "/="}, {"|=", "^="}}) {
    if (action.has_operator(one) || (action.has_operator(other) && one[0] == '+'))
      return patched(action.text,
                     {replacing(tree, action.operators[0], action.has_operator(one) ? other : one)},
                     action.begin);
  }
  const bool is_swap = action.kind == Kind::kCall
                           ? action[0].word == "swap"
                           : action.kind == Kind::kAssign && action[0].kind == Kind::kList;
  if (is_swap) return std::string(action.text);
  if (action.has_operator("=") && action[0].kind == Kind::kIndex && may_be_number(action[0].type))
    return fmt::format("{} = 0", action[0].text);
  if (!is_insertion(action)) return "";
  const std::string_view owner = action[0][0].text;
  const std::string_view method = action[0].word;
  if (tree.syntax == Syntax::kJava && holds_any(action[0][0].type, {"List"}))
    return fmt::format("{0}.remove({0}.size() - 1)", owner);
  if (is_one_of(method, "add insert"))
    return fmt::format("{}.{}({})", owner,
                       method == "insert"                   ? "erase"
                       : tree.syntax == Syntax::kJavaScript ? "delete"
                                                            : "remove",
                       action[1].text);
  if (is_one_of(method, "push append")) return fmt::format("{}.pop()", owner);
  return method.ends_with("_back") ? fmt::format("{}.pop_back()", owner) : "";
}

bool calls_own_function(const Node& statement, const Names& names) {
  return std::ranges::any_of(statement.subtree(), [&](const Node& each) {
    return names.function_called_by(each) != nullptr;
  });
}

}  // namespace

void add_undoing(const Node& node, Editor& editor) {
  if (node.kind != Kind::kSimple || node.sibling(1) == nullptr) return;
  const Tree& tree = editor.tree;
  const Node* last_call = nullptr;
  for (const Node* later = node.sibling(1); later != nullptr; later = later->sibling(1)) {
    if (calls_own_function(*later, editor.names)) last_call = later;
  }
  const std::vector<Patch> patches = undoing_of(node[0], tree);
  const std::string opposite = last_call != nullptr ? opposite_of(node[0], tree) : "";
  if (patches.empty() && opposite.empty()) return;
  // It uses the same names, though perhaps each in another place.
  const Addition undoing{
      patches.empty() ? opposite + terminator(tree.syntax) : code_of(tree, node, patches),
      &node,
      {},
      true};
  if (last_call != nullptr) {
    editor.blame({"cause.no-undo", {{"line", node.line}}});
    editor.add_statement(editor.sites.gap_after(*last_call), undoing, 1.7);
  }
  editor.add_statement(editor.sites.gap_at_end(*node.parent), undoing, 2.3);
  for (const Node* later = node.sibling(1); later != nullptr; later = later->sibling(1)) {
    if (later->kind == Kind::kLoop && !blocks_of(*later).empty() && !patches.empty())
      editor.add_statement(editor.sites.gap_at_end(*blocks_of(*later)[0]), undoing, 2.3);
  }
}

}  // namespace tiltjudge::debugger

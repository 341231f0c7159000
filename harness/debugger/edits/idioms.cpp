#include "harness/debugger/edits/idioms.h"

#include <algorithm>

#include "harness/support/text.h"

namespace tiltjudge::debugger {

bool is_binary(const Node& node, std::string_view words) {
  return node.kind == Kind::kBinary && node.has_operator(words);
}

bool is_negation(const Node& node) {
  return node.kind == Kind::kUnary && node.has_operator(kNegations);
}

bool is_callee(const Node& node) {
  return node.parent != nullptr && node.parent->kind == Kind::kCall && node.position() == 0;
}

bool is_word(const Node& node) { return node.kind >= Kind::kName && node.kind <= Kind::kConstant; }

Nodes operands_of(const Node& node, std::string_view words) {
  if (!is_binary(node, words)) return {&node};
  Nodes all;
  for (const Node* child : node.children)
    std::ranges::copy(operands_of(*child, words), std::back_inserter(all));
  return all;
}

Nodes arguments_of(const Node& call) { return {call.children.begin() + 1, call.children.end()}; }

Nodes blocks_of(const Node& statement) { return statement.children_of(Kind::kBlock); }

std::size_t words_in(const Node& node) { return std::ranges::count_if(node.subtree(), is_word); }

std::span<const Node> head_of(const Node& statement) {
  const std::span<const Node> all = statement.subtree();
  return {all.begin(), std::ranges::find(all, Kind::kBlock, &Node::kind)};
}

const Node& root_of(const Node& value) {
  const bool is_part = value.kind == Kind::kIndex || value.kind == Kind::kMember ||
                       value.kind == Kind::kGroup || value.kind == Kind::kUnary;
  return is_part && !value.children.empty() ? root_of(value[0]) : value;
}

bool is_insertion(const Node& node) {
  return node.kind == Kind::kCall && node[0].kind == Kind::kMember && node.children.size() > 1 &&
         is_one_of(node[0].word,
                   "push push_back push_front emplace emplace_back insert append appendleft add "
                   "addFirst addLast offer offerFirst offerLast put set unshift enqueue");
}

bool is_changed(const Node& name) {
  if (name.kind != Kind::kName && name.kind != Kind::kMember) return false;
  const Node* whole = &name;
  while (!whole->is_target() && &root_of(*whole->parent) == &root_of(name)) whole = whole->parent;
  return whole->is_target() ||
         (is_callee(*whole) && whole != &name && is_insertion(*whole->parent));
}

std::size_t outline_of(const Node& node) {
  std::string kinds;
  for (const Node& each : node.subtree()) kinds += static_cast<char>(each.kind);
  return std::hash<std::string>()(kinds);
}

bool is_integer(std::string_view type) {
  return !type.empty() && std::ranges::all_of(split_tokens(type), [](std::string_view word) {
    return is_one_of(word, "int long short unsigned java.lang.Integer java.lang.Long");
  });
}

bool may_be_number(std::string_view type) {
  return type.empty() || is_integer(type) ||
         is_one_of(source::last_word(type), "char byte float double bool _Bool");
}

bool prints(const Node& statement) {
  if (statement.kind != Kind::kSimple) return false;
  const Node& action = statement[0];
  if (action.kind != Kind::kCall && !is_binary(action, "<<")) return false;
  const Node* first = &action;
  while (!first->children.empty() && first->kind != Kind::kName) first = first->children[0];
  if (is_one_of(first->word, "System sys process")) first = first->parent;
  return is_one_of(first->word, "print printf puts putchar cout out stdout console pprint");
}

bool is_short_return(const Node& statement) {
  return statement.kind == Kind::kJump && statement.word == "return" &&
         (statement.size <= 2 || (statement.size == 3 && statement[0].kind == Kind::kUnary));
}

bool is_qualified(const Tree& tree, const Node& statement, std::string_view words) {
  const std::size_t end = statement.children.empty() ? statement.end : statement[0].begin;
  const auto head =
      split_tokens(std::string_view(tree.code).substr(statement.begin, end - statement.begin));
  return std::ranges::any_of(head, [&](std::string_view word) { return is_one_of(word, words); });
}

bool is_portable(const Node& statement) {
  if (statement.kind == Kind::kDeclaration || statement.kind >= Kind::kSwitch) return false;
  return std::ranges::none_of(statement.subtree(), [](const Node& inner) {
    return inner.kind == Kind::kLoop || (inner.is_statement() && inner.kind >= Kind::kFunction) ||
           (inner.kind == Kind::kFunction && inner.has_blocks());
  });
}

Setting setting_of(const Node& node) {
  if (node.kind == Kind::kVariable) {
    const Node* value = node.child_in(Role::kValue);
    const bool is_plain = value != nullptr && !node.word.empty() && !value->text.starts_with('{') &&
                          (value->kind != Kind::kList || !value->text.starts_with('('));
    return is_plain ? Setting{&node, value} : Setting();
  }
  if (node.kind != Kind::kSimple || !node[0].has_operator("=") || node[0].children.size() != 2)
    return {};
  const Node& target = node[0][0];
  const bool is_named =
      target.kind == Kind::kName || (target.kind == Kind::kMember && target.size == 2);
  return is_named ? Setting{&target, &node[0][1]} : Setting();
}

std::string terminator(Syntax syntax) { return syntax == Syntax::kPython ? "" : ";"; }

std::string_view truth(Syntax syntax) {
  return syntax == Syntax::kPython ? "True" : syntax == Syntax::kC ? "1" : "true";
}

}  // namespace tiltjudge::debugger

// A jump at the end of a branch, and the answer that a function or a program ends without.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {
namespace {

/// The same print, of -1 or 0 in place of the value that it is given.
void add_last_print(const Node& block, const Node& print, Editor& editor) {
  const Node& last = *block.children.back();
  const int gap =
      last.kind == Kind::kJump ? editor.sites.gap_before(last) : editor.sites.gap_after(last);
  const Node& value =
      print[0].kind == Kind::kCall ? *print[0].children.back() : *operands_of(print[0], "<<").at(1);
  if (value.kind == Kind::kString || is_callee(value)) return;
  const auto stays = [&](const Node& node) {
    return node.kind == Kind::kName && !value.holds(node) && !editor.names.type_of(node).empty();
  };
  if (std::ranges::any_of(print.subtree(), stays)) return;
  for (const char* answer : {"-1", "0"})
    editor.add_statement(
        gap, {code_of(editor.tree, print, {replacing(editor.tree, value.text, answer)})}, 2);
}

}  // namespace

void add_ending(const Node& node, Editor& editor) {
  if (node.kind != Kind::kBlock || node.children.empty()) return;
  const Syntax syntax = editor.tree.syntax;
  const std::string end = terminator(syntax);
  const int gap = editor.sites.gap_at_end(node);
  const bool is_branch = node.parent != nullptr && node.parent->kind == Kind::kIf;
  const bool is_whole = node.parent == nullptr || node.parent->kind == Kind::kFunction;
  if (is_branch) {
    editor.add_statement(gap, {"continue" + end}, 1.9);
    editor.add_statement(gap, {"break" + end}, 1.9);
    if (!is_typed(syntax)) editor.add_statement(gap, {"return" + end}, 2.1);
  }
  if (source::is_in_loop(node) && !is_branch && prints(*node.children.back()))
    editor.add_statement(gap, {"break" + end}, 2.3);
  if (!is_branch && !is_whole) return;
  const Node* function = node.enclosing(Kind::kFunction);
  if (is_branch && is_native(syntax) && function != nullptr && function->name == "main")
    editor.add_statement(gap, {"return 0;"}, prints(*node.children.back()) ? 1.6 : 2.2);
  for (const Node& other : editor.tree.nodes()) {
    if (is_whole && prints(other)) add_last_print(node, other, editor);
    if (other.kind != Kind::kJump || other.word != "return" ||
        other.enclosing(Kind::kFunction) != node.enclosing(Kind::kFunction))
      continue;
    if (is_short_return(other)) editor.add_statement(gap, editor.copy_of(other), 2.1);
    if (is_whole && other.size > 1 && may_be_number(other[0].type))
      editor.add_statement(gap, {"return -1" + end}, 1.8);
  }
}

}  // namespace tiltjudge::debugger

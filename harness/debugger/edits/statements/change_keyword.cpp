// `if` for `while` or `else if`, and the other way round.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {

void change_keyword(const Node& node, Editor& editor) {
  if (!node.is_statement() || !is_one_of(node.word, "if while")) return;
  const Tree& tree = editor.tree;
  const bool is_python = tree.syntax == Syntax::kPython;
  const Nodes blocks = blocks_of(node);
  if (blocks.size() == 1)
    editor.rebuild({replacing(tree, node.word, node.word == "if" ? "while" : "if")},
                   node.word == "if" ? 2.8 : 3);
  if (node.kind != Kind::kIf) return;
  if (const Node* before = node.sibling(-1); before != nullptr && before->kind == Kind::kIf)
    editor.rebuild({replacing(tree, node.word, is_python ? "elif" : "else if")}, 2);
  const auto word_before = [&](const Node& part) {
    return source::last_word(tree.between(0, tree.previous_code(part.begin)));
  };
  if (const std::string_view word = word_before(node); !is_python && word == "else")
    editor.rebuild({{tree.offset_of(word), node.begin, ""}}, 2);
  for (const Node* test : node.children_in(Role::kCondition)) {
    if (const std::string_view word = word_before(*test); is_python && word == "elif")
      editor.rebuild({replacing(tree, word, "if")}, 2);
  }
}

}  // namespace tiltjudge::debugger

// A statement too many, or prints that were only for debugging.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {
namespace {

/// The `if` or loop that would be left empty without the statement goes with it.
const Node& with_its_guard(const Node& statement, const Sites& sites) {
  const Node* owner = statement.parent->parent;
  if (statement.parent->children.size() > 1 || owner == nullptr || !owner->is_statement() ||
      sites.of(*owner) < 0)
    return statement;
  const bool goes = owner->kind == Kind::kIf || (owner->kind == Kind::kLoop && prints(statement));
  return goes && blocks_of(*owner).size() == 1 ? with_its_guard(*owner, sites) : statement;
}

void remove_together(const Nodes& statements, double cost, const char* id, Editor& editor) {
  Edit edit{.patches = {}, .cost = cost, .line = statements[0]->line, .what = Message(id)};
  for (const Node* statement : statements) {
    edit.patches.push_back(removal(editor.tree, with_its_guard(*statement, editor.sites)));
    edit.skipped.push_back(editor.sites.of(*statement));
    if (statement != statements[0]) edit.more_lines.push_back(statement->line);
  }
  editor.offer(std::move(edit));
}

bool is_last_print(const Node& print, const Tree& tree) {
  const std::string_view rest = std::string_view(tree.code).substr(tree.next_code(print.end));
  return rest.empty() ||
         is_one_of(source::first_word(rest), "return break exit sys System process quit");
}

/// Debug output often comes from several places, and only removing them all shows any gain.
void remove_prints(Editor& editor) {
  constexpr std::size_t kMostWordsOfAnAnswer = 4;
  Nodes all;
  Nodes wordy;
  Nodes passing;
  for (const Node& node : editor.tree.nodes()) {
    if (!prints(node) || editor.sites.of(node) < 0) continue;
    all.push_back(&node);
    if (words_in(node) > kMostWordsOfAnAnswer || node[0].children.size() == 1)
      wordy.push_back(&node);
    if (!is_last_print(node, editor.tree) && source::is_in_loop(node)) passing.push_back(&node);
  }
  std::vector<Nodes> groups{wordy, passing};
  for (const Node* kept : all) std::erase(groups.emplace_back(all), kept);
  for (const Nodes& group : groups) {
    if (group.size() > 1) remove_together(group, 0.9, "edit.remove-print", editor);
  }
}

/// A branch that gives up, where it should do nothing.
void empty_branch(const Node& block, Editor& editor) {
  if (block.children.size() != 2 || block[1].kind != Kind::kJump || block.parent == nullptr ||
      block.parent->kind != Kind::kIf || editor.sites.of(block[0]) < 0 ||
      editor.sites.of(block[1]) < 0)
    return;
  const bool is_python = editor.tree.syntax == Syntax::kPython;
  editor.offer({.patches = {{block[0].begin, block[1].end, is_python ? "pass" : ""}},
                .cost = 2.1,
                .line = block[0].line,
                .what = Message("edit.remove-two"),
                .skipped = {editor.sites.of(block[0]), editor.sites.of(block[1])}});
}

}  // namespace

void remove_statement(const Node& node, Editor& editor) {
  if (node.kind == Kind::kBlock) empty_branch(node, editor);
  if (node.parent == nullptr) remove_prints(editor);
  if (!node.is_statement() || editor.sites.of(node) < 0) return;
  if (prints(node)) return remove_together({&node}, 0.3, "edit.remove-print", editor);
  if (&with_its_guard(node, editor.sites) == &node)
    remove_together({&node}, node.kind <= Kind::kJump ? 1.8 : 2.1, "edit.remove", editor);
}

}  // namespace tiltjudge::debugger

// A table that is shared where it should be copied, or whose copy shares its rows.
#include <fmt/format.h>

#include "harness/debugger/edits/kinds.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

/// The table of which `node` is a copy one level deep, or null.
const Node* shallowly_copied(const Node& node) {
  if (node.kind == Kind::kIndex) return node[1].text == ":" ? &node[0] : nullptr;
  if (node.kind == Kind::kList && node.children.size() == 1 && node[0].text.starts_with("...") &&
      !node[0].children.empty())
    return &node[0][0];
  if (node.kind != Kind::kCall) return nullptr;
  if (node.children.size() == 1)
    return node[0].kind == Kind::kMember && is_one_of(node[0].word, "copy slice clone")
               ? &node[0][0]
               : nullptr;
  return is_one_of(node[0].word, "list copy from copyOf") && node[1].kind <= Kind::kMember
             ? &node[1]
             : nullptr;
}

/// Empty if there is no such copy.
std::string copy_of_table(const Node& table, bool has_rows, Syntax syntax) {
  const std::string_view name = table.text;
  if (syntax == Syntax::kPython)
    return has_rows ? fmt::format("[row[:] for row in {}]", name) : fmt::format("{}.copy()", name);
  if (syntax == Syntax::kJavaScript)
    return has_rows ? fmt::format("{}.map((row) => [...row])", name) : fmt::format("[...{}]", name);
  const std::string& type = table.type;
  if (has_rows != type.ends_with("[][]")) return "";
  if (has_rows)
    return fmt::format("java.util.Arrays.stream({}).map({}::clone).toArray({}::new)", name,
                       type.substr(0, type.size() - 2), type);
  if (type.ends_with("[]")) return fmt::format("{}.clone()", name);
  return holds_any(type, {"java.util.List", "java.util.ArrayList"})
             ? fmt::format("new java.util.ArrayList<>({})", name)
             : "";
}

/// Whether it is assigned to something, put into something, or given to the source's own function.
bool is_handed_on(const Node& node, const Names& names) {
  const Node& parent = *node.parent;
  if (node.is_target() || is_callee(node)) return false;
  if (parent.kind == Kind::kList || parent.kind == Kind::kGroup) return is_handed_on(parent, names);
  return node.role == Role::kValue || parent.has_operator("=") || is_insertion(parent) ||
         names.function_called_by(parent) != nullptr;
}

/// `[[0] * m] * n` and `Array(n).fill([])`.
void separate_rows(const Node& node, Editor& editor) {
  const Syntax syntax = editor.tree.syntax;
  const auto is_row = [](const Node& item) {
    return item.text.starts_with('[') || holds_any(item.text, {"Array("});
  };
  editor.blame(Message("cause.one-row"));
  if (syntax == Syntax::kPython && is_binary(node, "*") && node[0].kind == Kind::kList &&
      node[0].children.size() == 1 && is_row(node[0][0])) {
    const Node& count = node[1].kind == Kind::kGroup ? node[1][0] : node[1];
    editor.replace(node, fmt::format("[{} for _ in range({})]", node[0][0].text, count.text), 1);
  }
  if (syntax == Syntax::kJavaScript && node.kind == Kind::kCall && node[0].word == "fill" &&
      node.children.size() == 2 && is_row(node[1]))
    editor.replace(node, node[1].text, fmt::format("0).map(() => {}", node[1].text), 1);
}

void drop_reference(const Node& node, Editor& editor) {
  const std::size_t before = editor.tree.previous_code(node.begin);
  const Node* scope = node.parent->kind == Kind::kDeclaration ? node.parent->parent : node.parent;
  if (node.kind != Kind::kVariable || !editor.tree.between(0, before).ends_with('&')) return;
  const Node* value = node.child_in(Role::kValue);
  while (value != nullptr && value->kind == Kind::kIndex) value = &(*value)[0];
  const Node& shared = value != nullptr && !value->word.empty() ? *value : node;
  if (!editor.names.changes(*scope, node.word) && !editor.names.changes(*scope, shared.word))
    return;
  editor.blame({"cause.alias", {{"name", shared.word}}});
  editor.rebuild({{before - 1, before, before == node.begin ? " " : ""}}, 1.6);
}

}  // namespace

void deepen_copy(const Node& node, Editor& editor) {
  const Syntax syntax = editor.tree.syntax;
  if (node.kind < Kind::kVariable) return;
  if (is_native(syntax)) return drop_reference(node, editor);
  separate_rows(node, editor);
  if (const Node* table = shallowly_copied(node)) {
    editor.blame({"cause.shallow-copy", {{"name", table->text}}});
    if (const std::string copy = copy_of_table(*table, true, syntax); !copy.empty())
      editor.replace(node, copy, 1.1);
  }
  const bool is_row = node.kind == Kind::kIndex && node.parent->has_operator("=") &&
                      (*node.parent)[0].kind == Kind::kIndex && node[0].kind == Kind::kName;
  if ((node.kind != Kind::kName && !is_row) || !is_handed_on(node, editor.names) ||
      (!is_row && is_integer(editor.names.type_of(node))))
    return;
  editor.blame({"cause.alias", {{"name", node.text}}});
  for (const bool has_rows : {false, true}) {
    if (const std::string copy = copy_of_table(node, has_rows, syntax); !copy.empty())
      editor.replace(node, copy, has_rows ? 2 : 1.9);
  }
}

}  // namespace tiltjudge::debugger

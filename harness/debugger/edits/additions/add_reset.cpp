// A value that is set before a loop, and changed in it, is set again in every round.
#include <fmt/format.h>

#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {

void add_reset(const Node& node, Editor& editor) {
  const Setting setting = setting_of(node);
  if (!setting || words_in(*setting.value) > 2 || editor.sites.gap_after(node.statement()) < 0)
    return;
  const Node& statement = node.statement();
  const std::string_view name =
      setting.name->kind == Kind::kVariable ? setting.name->word : setting.name->text;
  const Addition reset{
      fmt::format("{} = {}{}", name, setting.value->text, terminator(editor.tree.syntax)),
      node.kind == Kind::kSimple ? &node : setting.value};
  for (const Node& loop : statement.parent->subtree()) {
    if (loop.kind != Kind::kLoop || loop.begin < statement.end || blocks_of(loop).empty() ||
        statement.kind == Kind::kLoop)
      continue;
    const auto changes_it = [&](const Node& use) { return use.is_target() && use.text == name; };
    if (std::ranges::any_of(loop.subtree(), changes_it))
      editor.add_statement(editor.sites.gap_at(*blocks_of(loop)[0], 0), reset, 2.3);
  }
}

}  // namespace tiltjudge::debugger

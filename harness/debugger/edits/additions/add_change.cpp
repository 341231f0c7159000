// A counter that never counts, or a flag that never turns.
#include <fmt/format.h>

#include <cctype>

#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {

void add_change(const Node& node, Editor& editor) {
  const Syntax syntax = editor.tree.syntax;
  const Setting setting = setting_of(node);
  if (!setting || (setting.name->kind == Kind::kName && syntax != Syntax::kPython)) return;
  const std::map<std::string_view, std::vector<std::string_view>> changes{
      {"0", {syntax == Syntax::kPython ? " += 1" : "++", " = 1"}},
      {"false", {" = true"}},
      {"true", {" = false"}},
      {"False", {" = True"}},
      {"True", {" = False"}}};
  const bool is_declared = setting.name->kind == Kind::kVariable;
  const std::string_view name = is_declared ? setting.name->word : setting.name->text;
  if (!changes.contains(setting.value->text) || !editor.names.is_never_changed(*setting.name) ||
      std::isupper(static_cast<unsigned char>(name[0])) != 0)
    return;
  const Node& scope = is_declared ? *node.enclosing(Kind::kBlock) : editor.tree.root();
  for (int gap = 0; gap < std::ssize(editor.sites.all()); ++gap) {
    const Site& site = editor.sites[gap];
    if (site.kind != SiteKind::kGap || site.block->begin < node.begin ||
        !(node.parent->kind == Kind::kLoop ? *node.parent : scope).holds(*site.block))
      continue;
    for (const std::string_view change : changes.at(setting.value->text))
      editor.add_statement(gap,
                           {fmt::format("{}{}{}", name, change, terminator(syntax)),
                            is_declared ? nullptr : setting.name},
                           1.7);
  }
}

}  // namespace tiltjudge::debugger

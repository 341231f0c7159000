// A function that forgets its smallest argument, and a value that must not go below 0.
#include <fmt/format.h>

#include <set>

#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {
namespace {

std::string guarded(std::string_view test, std::string_view action, Syntax syntax) {
  return syntax == Syntax::kPython ? fmt::format("if {}: {}", test, action)
                                   : fmt::format("if ({}) {};", test, action);
}

void add_early_returns(const Node& function, Editor& editor) {
  std::set<std::string_view> results;
  for (const Node& each : function.subtree()) {
    if (is_short_return(each) && each.size > 1 && each.enclosing(Kind::kFunction) == &function &&
        each.subtree().back().kind >= Kind::kNumber)
      results.insert(each[0].text);
  }
  if (is_integer(function.type)) results.insert({"0", "1"});
  for (const Node* parameter : function.children_of(Kind::kVariable)) {
    if (!is_integer(editor.names.type_of(*parameter))) continue;
    for (const std::string_view result : results) {
      for (const char* test : {"<= 1", "== 0"})
        editor.add_statement(editor.sites.gap_at(*blocks_of(function)[0], 0),
                             {guarded(fmt::format("{} {}", parameter->word, test),
                                      fmt::format("return {}", result), editor.tree.syntax)},
                             2.4);
    }
  }
}

}  // namespace

void add_special_case(const Node& node, Editor& editor) {
  if (node.kind == Kind::kFunction && !blocks_of(node).empty() && !node.name.empty() &&
      node.name != "main" && node.children.size() <= 3)
    add_early_returns(node, editor);
  const Setting setting = setting_of(node);
  if (!setting || !is_integer(editor.names.type_of(*setting.name)) ||
      std::ranges::none_of(setting.value->subtree(),
                           [](const Node& each) { return is_binary(each, "-"); }))
    return;
  const std::string_view name = node.kind == Kind::kVariable ? node.word : setting.name->text;
  if (node.statement().kind != Kind::kLoop)
    editor.add_statement(
        editor.sites.gap_after(node.statement()),
        {guarded(fmt::format("{} < 0", name), fmt::format("{} = 0", name), editor.tree.syntax)},
        2.5);
}

}  // namespace tiltjudge::debugger

// `abs(a - b)` for `a - b`, and `best = min(best, x)` for `best = x`.
#include <fmt/format.h>

#include "harness/debugger/edits/kinds.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {

void wrap_in_call(const Node& node, Editor& editor) {
  const Syntax syntax = editor.tree.syntax;
  const bool is_in_math = syntax == Syntax::kJava || syntax == Syntax::kJavaScript;
  const char* library =
      is_in_math ? "Math."
      : syntax == Syntax::kCpp &&
              (node.kind == Kind::kSimple && !holds_any(editor.tree.code, {"namespace std"}))
          ? "std::"
          : "";
  if (is_binary(node, "-") && node.children.size() == 2 && !is_binary(node[0], "+ -") &&
      !is_binary(*node.parent, "+ -")) {
    const bool is_wrapped = node.parent->kind == Kind::kCall && (*node.parent)[0].word == "abs";
    if (node[1].kind != Kind::kNumber && !is_wrapped && node.parent->kind != Kind::kIndex &&
        (node.type.empty() || node.type == "int" || syntax == Syntax::kJava))
      editor.wrap(node, fmt::format("{}abs(", library), ")", 2.2);
  }
  const bool is_real = node.type == "double" || node.type == "float";
  if (is_native(syntax) && node.kind == Kind::kCall && node[0].word == "abs" &&
      node.children.size() == 2 && !is_integer(node[1].type))
    editor.replace(node[0], node[0].word, "fabs", 1.2);
  const bool is_assigned =
      node.role == Role::kValue ||
      (node.parent != nullptr && node.parent->has_operator("=") && !node.is_target());
  if (is_assigned && is_binary(node, "* /") && (is_real || node.type == "int"))
    editor.wrap(node, fmt::format("{}{}abs(", library, is_real && is_native(syntax) ? "f" : ""),
                ")", 2.7);
  const Setting setting = node.kind == Kind::kSimple ? setting_of(node) : Setting();
  if (setting && syntax != Syntax::kC && is_integer(editor.names.type_of(*setting.name)) &&
      setting.value->type == setting.name->type && words_in(*setting.value) <= 2 &&
      setting.value->subtree().back().kind != Kind::kString &&
      std::ranges::count(setting.value->subtree(), Kind::kName, &Node::kind) > 0)
    editor.wrap(*setting.value, fmt::format("{}min({}, ", library, setting.name->text), ")", 2.4);
}

}  // namespace tiltjudge::debugger

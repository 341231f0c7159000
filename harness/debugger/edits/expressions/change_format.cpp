// A conversion of `printf` or `scanf` that does not suit its argument, or a missing `&`.
#include "harness/debugger/edits/formats.h"
#include "harness/debugger/edits/kinds.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {

void change_format(const Node& node, Editor& editor) {
  if (!is_native(editor.tree.syntax)) return;
  std::vector<Patch> patches;
  for (const auto& [conversion, argument] : converted_by(node)) {
    const bool reads = node[0].word == "scanf";
    const bool is_address = argument->kind == Kind::kUnary && argument->has_operator("&");
    const std::string& type = is_address ? (*argument)[0].type : argument->type;
    if (reads && !is_address && !type.empty() && may_be_number(type))
      patches.push_back({argument->begin, argument->begin, "&"});
    if (!reads && is_address) patches.push_back({argument->begin, (*argument)[0].begin, ""});
    const std::string right = conversion_for(type, conversion, reads);
    const bool is_long = conversion.find('l') != std::string_view::npos;
    const bool suits =
        right.empty() || conversion.ends_with('c') ||
        (right.ends_with('f')
             ? holds_any(conversion, {"f", "g", "e"}) && (!reads || is_long == (type == "double"))
             : !holds_any(conversion, {"f", "s", "I"}) && is_long == holds_any(right, {"l"}));
    if (!suits) patches.push_back(replacing(editor.tree, conversion, right));
  }
  if (!patches.empty()) editor.rewrite(node, std::move(patches), 1.1);
}

}  // namespace tiltjudge::debugger

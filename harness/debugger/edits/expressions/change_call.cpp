// A function or a member of the library for its opposite.
#include <fmt/format.h>

#include <array>

#include "harness/debugger/edits/kinds.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

constexpr std::array<Confusion, 2> kFunctions{{{"min max", 1.4}, {"any all", 1.6}}};

std::vector<Confusion> members_in(Syntax syntax) {
  if (syntax == Syntax::kPython) return {{"pop popleft", 1.5}, {"append appendleft", 1.6}};
  if (syntax == Syntax::kJavaScript)
    return {{"pop shift", 1.5}, {"push unshift", 1.6}, {"some every", 1.6}};
  if (is_native(syntax))
    return {{"first second", 1.3},
            {"front back", 1.6},
            {"pop_front pop_back", 1.6},
            {"push_back push_front", 1.6}};
  return {{"pollFirst pollLast", 1.6},    {"removeFirst removeLast", 1.6},
          {"addFirst addLast", 1.6},      {"poll pollLast pop peek", 1.8},
          {"add push offer addFirst", 2}, {"anyMatch allMatch", 1.6}};
}

/// As far as the type of its object tells, whether `other` can stand for `member`.
bool is_available(const Node& member, std::string_view other) {
  const std::string& type = member[0].type;
  const std::string_view container = std::string_view(type).substr(0, type.find('<'));
  if (type.empty() || is_one_of(other, "min max front back anyMatch allMatch")) return true;
  if (is_one_of(other, "first second"))
    return type == fmt::format("std::pair<{0}, {0}>", member.type) ||
           (may_be_number(member.type) && std::ranges::count(type, '<') == 1);
  return holds_any(container, {"Deque", "LinkedList", "deque", "list"}) ||
         (holds_any(container, {"Queue"}) && is_one_of(other, "poll peek add offer"));
}

}  // namespace

void change_call(const Node& node, Editor& editor) {
  if (node.kind != Kind::kName && node.kind != Kind::kMember) return;
  const bool is_member = node.kind == Kind::kMember;
  std::vector<Confusion> table =
      is_member ? members_in(editor.tree.syntax) : std::vector<Confusion>();
  if (is_callee(node)) table.insert(table.end(), kFunctions.begin(), kFunctions.end());
  for (const auto& [words, cost] : table) {
    if (!is_one_of(node.word, words)) continue;
    for (const std::string_view other : split_tokens(words)) {
      if (!is_member || is_available(node, other)) editor.replace(node, node.word, other, cost);
    }
  }
  if (editor.tree.syntax == Syntax::kPython && is_callee(node) &&
      node.parent->text.ends_with(".pop()"))
    editor.replace(*node.parent, node.parent->text.substr(node.parent->text.size() - 2), "(0)",
                   1.5);
}

}  // namespace tiltjudge::debugger

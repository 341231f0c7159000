// `true` for `false`, and a character or a short string for one that is easily meant.
#include <fmt/format.h>

#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {
namespace {

void change_string(const Node& node, Editor& editor) {
  constexpr std::size_t kLongest = 6;
  const std::string_view text = node.text;
  const char quote = text.back();
  if (text.size() > kLongest || text.size() < 3 || text.front() != quote) return;
  const std::string_view inner = text.substr(1, text.size() - 2);
  if (inner.find_first_of("%\\ ") != std::string_view::npos) return;
  const auto offer = [&](std::string_view other, double cost) {
    if (other.size() == 1 || quote != '\'' || !is_typed(editor.tree.syntax))
      editor.replace(node, fmt::format("{0}{1}{0}", quote, other), cost);
  };
  for (const auto& [other, cost] : numbers_near(inner)) offer(other, cost + 0.3);
  for (std::size_t index = 1; index < inner.size(); ++index) {
    std::string swapped(inner);
    std::swap(swapped[index - 1], swapped[index]);
    offer(swapped, 1.8);
  }
  if (inner.size() > 1) return;
  if (inner == "0" || inner == "o") offer("O", 1.1);
  if (inner[0] >= 'a' && inner[0] <= 'z')
    offer(std::string(1, static_cast<char>(inner[0] - 32)), 1.3);
  for (const Node& other : editor.tree.nodes()) {
    if (other.kind == Kind::kString && other.text.size() == 3 &&
        other.text.find_first_of(" '\"", 1) == 2)
      offer(other.text.substr(1, 1), 1.7);
  }
}

}  // namespace

void change_literal(const Node& node, Editor& editor) {
  if (node.kind == Kind::kString) change_string(node, editor);
  if (!is_word(node)) return;
  for (const auto& [one, other] : {std::pair{"true", "false"}, {"True", "False"}}) {
    if (node.text == one || node.text == other)
      editor.replace(node, node.text == one ? other : one, 1.3);
  }
}

}  // namespace tiltjudge::debugger

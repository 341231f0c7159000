// A number for one near it.
#include <charconv>

#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {

std::vector<std::pair<std::string, double>> numbers_near(std::string_view number) {
  constexpr long kLargest = 1'000'000;
  long value = 0;
  const auto [end, error] = std::from_chars(number.begin(), number.end(), value);
  if (error != std::errc() || end != number.end() || std::abs(value) > kLargest) return {};
  std::vector<std::pair<std::string, double>> near;
  const auto add = [&](long other, double cost) {
    if (other != value) near.emplace_back(std::to_string(other), cost);
  };
  add(value + 1, 1.2);
  add(value - 1, value == 0 ? 1.6 : 1.2);
  if (std::abs(value) == 1) add(-value, 1.3);
  if (value >= 0) add(value + 2, 2.3);
  if (value >= 2) add(value - 2, 2.3);
  if (value == 0 || value == 3) add(3 - value, 2.6);
  if (value > 4) add(value * 10, 2.8);
  return near;
}

void change_number(const Node& node, Editor& editor) {
  if (node.kind != Kind::kNumber) return;
  const bool is_negative = node.parent->kind == Kind::kUnary && node.parent->has_operator("-");
  const Node& number = is_negative ? *node.parent : node;
  const bool follows_sign = is_binary(*number.parent, "+ -") && number.position() > 0;
  const bool is_subscript =
      number.parent->kind == Kind::kIndex && editor.tree.syntax != Syntax::kPython;
  for (const auto& [other, cost] : numbers_near(number.text)) {
    if (follows_sign && other == "0") continue;  // Dropping the term says that better.
    if (!other.starts_with('-') || !(follows_sign || is_subscript))
      editor.replace(number, other, cost);
  }
}

}  // namespace tiltjudge::debugger

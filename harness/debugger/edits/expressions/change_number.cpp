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
  if (value > 4) add(value * 2, 3.1);
  if (value >= 100) add(value * 1000, 2.9);
  return near;
}

namespace {

constexpr std::size_t kMostCountsForANumber = 5;

/// Whether it is compared with something, or is all that is assigned.
bool stands_alone(const Node& node) {
  return is_binary(*node.parent, kComparisons) || node.role == Role::kValue ||
         (node.parent->has_operator("=") && !node.is_target());
}

void put_number_for_name(const Node& name, Editor& editor) {
  if (name.is_target() || !is_integer(editor.names.type_of(name)) ||
      !(stands_alone(name) || name.parent->kind == Kind::kIndex || is_binary(*name.parent, "%")))
    return;
  for (const char* number : {"0", "1", "2"}) editor.replace(name, number, 3.1);
}

void put_far_values(const Node& number, Editor& editor) {
  for (const std::string_view name : editor.names.counts_near(number, kMostCountsForANumber))
    editor.replace(number, name, stands_alone(number) ? 2.8 : 3.2);
  // The start of a search for the least or the greatest.
  if (stands_alone(number) && !is_binary(*number.parent, kComparisons) &&
      number.statement().kind != Kind::kLoop &&
      is_integer(number.type.empty() ? "int" : number.type)) {
    for (const char* far : {"1000000000", "-1000000000"}) editor.replace(number, far, 2.9);
  }
}

}  // namespace

void change_number(const Node& node, Editor& editor) {
  if (node.kind == Kind::kName) put_number_for_name(node, editor);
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
  const int site = editor.sites.around(number);
  if (site >= 0 && editor.sites[site].kind < SiteKind::kConstant &&
      number.parent->kind != Kind::kList)
    put_far_values(number, editor);
}

}  // namespace tiltjudge::debugger

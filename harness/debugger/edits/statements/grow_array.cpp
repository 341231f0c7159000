// An array that is too small, in one dimension or in all.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {
namespace {

/// In items. A larger array might not fit into memory.
constexpr double kLargestArray = 2e7;

/// The number itself, if `size` is one or names one. Otherwise null.
const Node* number_behind(const Node& size, const Names& names) {
  const Node& first = is_binary(size, "+") ? size[0] : size;
  const Node* constant =
      first.kind == Kind::kName ? names.declaration_of(first.word, first.begin) : nullptr;
  const Node* number = constant != nullptr ? constant->child_in(Role::kValue) : &first;
  return number != nullptr && number->kind == Kind::kNumber &&
                 number->text.find_first_not_of("0123456789") == std::string_view::npos
             ? number
             : nullptr;
}

}  // namespace

void grow_array(const Node& node, Editor& editor) {
  if (node.kind != Kind::kVariable) return;
  Nodes numbers;
  double items = 1;
  for (const Node* size : node.children_in(Role::kSize)) {
    const Node* number = number_behind(*size, editor.names);
    if (number == nullptr) editor.rebuild({{size->end, size->end, " + 1"}}, 1.9);
    if (number == nullptr) continue;
    items *= std::stod(std::string(number->text));
    if (std::ranges::count(numbers, number) == 0) numbers.push_back(number);
  }
  std::vector<Patch> all;
  for (const Node* number : numbers) {
    if (const auto larger = numbers_near(number->text); !larger.empty()) {
      all.push_back(replacing(editor.tree, number->text, larger[0].first));
      editor.rebuild({all.back()}, 1.7);
    }
    // The limit is not known, so ample room comes before just enough for the tests.
    if (items * 10 <= kLargestArray) editor.rebuild({{number->end, number->end, "0"}}, 1.5);
    if (items * 1000 <= kLargestArray) editor.rebuild({{number->end, number->end, "000"}}, 1.9);
  }
  if (all.size() > 1) editor.rebuild(all, 1.6);
}

}  // namespace tiltjudge::debugger

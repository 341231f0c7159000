// A condition that lacks a test: the mirror image of one that it has, one that stands nearby, or
// one for an edge case.
#include <fmt/format.h>

#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {
namespace {

constexpr std::size_t kMostBorrowed = 8;
constexpr std::size_t kMostCountsTested = 4;

std::string negated(const Tree& tree, const Node& test) {
  if (is_binary(test, "== != === !==")) {
    std::string other(test.operators[0]);
    other[0] = other[0] == '!' ? '=' : '!';
    return patched(test.text, {replacing(tree, test.operators[0], other)}, test.begin);
  }
  if (is_negation(test)) return std::string(test[0].text);
  if (tree.syntax == Syntax::kPython) return fmt::format("not {}", test.text);
  return test.kind == Kind::kBinary ? fmt::format("!({})", test.text)
                                    : fmt::format("!{}", test.text);
}

void append_test(const Node& condition, std::string_view test, double cost, Editor& editor) {
  if (condition.text.find(test) != std::string_view::npos) return;
  const bool is_python = editor.tree.syntax == Syntax::kPython;
  editor.wrap(condition, "", fmt::format(" {} {}", is_python ? "and" : "&&", test), cost);
  editor.wrap(condition, "", fmt::format(" {} {}", is_python ? "or" : "||", test), cost + 0.2);
}

/// A count of 0 or 1 is easily forgotten.
void append_edge_cases(const Node& condition, Editor& editor) {
  const bool is_python = editor.tree.syntax == Syntax::kPython;
  double cost = 2.5;
  for (const std::string_view name : editor.names.counts_near(condition, kMostCountsTested)) {
    for (const int edge : {0, 1}) {
      editor.wrap(condition, "", fmt::format(" {} {} != {}", is_python ? "and" : "&&", name, edge),
                  cost + 0.2 * edge);
      editor.wrap(condition, "", fmt::format(" {} {} == {}", is_python ? "or" : "||", name, edge),
                  cost + 0.3 + 0.2 * edge);
    }
    cost += 0.15;
  }
}

/// Nearest first. Those of a counting loop say nothing about the problem.
Nodes tests_around(const Node& condition, const Sites& sites) {
  Nodes tests;
  for (const Site& site : sites.all()) {
    if (site.kind != SiteKind::kCondition || site.node == &condition ||
        site.node->parent->word == "for")
      continue;
    std::ranges::copy(operands_of(*site.node, kLogic), std::back_inserter(tests));
  }
  std::ranges::stable_sort(tests, {},
                           [&](const Node* test) { return std::abs(test - &condition); });
  return tests;
}

}  // namespace

void extend_condition(const Node& node, Editor& editor) {
  if (node.role != Role::kCondition || editor.sites.of(node) < 0) return;
  const Names& names = editor.names;
  for (const Node* own : operands_of(node, kLogic)) {
    for (const Mirror& mirror : names.mirrors()) {
      const std::vector<Patch> patches = names.mirroring(*own, mirror);
      if (names.fit(*own, patches, node.begin))
        append_test(node, patched(own->text, patches, own->begin), 2, editor);
    }
  }
  if (node.parent->word != "for") append_edge_cases(node, editor);
  std::vector<std::string_view> borrowed;
  for (const Node* test : tests_around(node, editor.sites)) {
    if (borrowed.size() == kMostBorrowed) return;
    if (test->kind == Kind::kAssign || std::ranges::count(borrowed, test->text) > 0 ||
        !names.fit(*test, {}, node.begin))
      continue;
    borrowed.push_back(test->text);
    append_test(node, test->text, 2.8, editor);
    append_test(node, negated(editor.tree, *test), 2.9, editor);
  }
}

}  // namespace tiltjudge::debugger

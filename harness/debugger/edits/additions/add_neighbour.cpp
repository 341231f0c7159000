// What stands beside a look-alike of a statement, but not beside the statement itself.
#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {
namespace {

using Renaming = std::map<std::string_view, std::string_view>;

/// Nothing unless the two differ only in their words and signs.
std::optional<Renaming> renaming(std::span<const Node> from, std::span<const Node> to) {
  if (from.size() != to.size()) return std::nullopt;
  Renaming words;
  const auto pair = [&](std::string_view one, std::string_view other, bool may_differ) {
    if (one != other) words.insert({{one, other}, {other, one}});
    return one == other || may_differ;
  };
  for (std::size_t index = 0; index < from.size(); ++index) {
    const Node& one = from[index];
    const Node& other = to[index];
    if (one.kind != other.kind || one.operators.size() != other.operators.size() ||
        (one.kind > Kind::kInert && one.children.size() != other.children.size()))
      return std::nullopt;
    const bool has_keyword = one.kind > Kind::kDeclaration || one.kind == Kind::kJump;
    if ((has_keyword || one.kind > Kind::kInert) &&
        !pair(one.word, other.word, one.kind > Kind::kInert && one.kind != Kind::kConstant))
      return std::nullopt;
    for (std::size_t sign = 0; sign < one.operators.size(); ++sign) {
      constexpr std::string_view kSigns = "+ - ++ -- += -= < >";
      const std::string_view own = one.operators[sign];
      const std::string_view its = other.operators[sign];
      if (!pair(own, its,
                is_one_of(own, kSigns) && is_one_of(its, kSigns) &&
                    (own[0] > '-') == (its[0] > '-') && own.size() == its.size()))
        return std::nullopt;
    }
  }
  return words;
}

std::vector<Patch> renamed(const Tree& tree, const Node& statement, const Renaming& words) {
  std::vector<Patch> patches;
  for (const Node& node : statement.subtree()) {
    std::vector<std::string_view> own = node.operators;
    if (node.kind > Kind::kInert) own.push_back(node.word);
    for (const std::string_view word : own) {
      if (words.contains(word)) patches.push_back(replacing(tree, word, words.at(word)));
    }
  }
  return patches;
}

/// `present` is what stands in the place of the copy.
void add_copy(const Node* original, const Renaming& words, const Node* present, int gap,
              Editor& editor) {
  if (original == nullptr || !is_copyable(*original, editor)) return;
  const bool is_there = present != nullptr && renaming(original->subtree(), present->subtree());
  const double cost = (is_there ? 3 : 1.9) + 0.05 * static_cast<double>(words.size()) +
                      0.02 * static_cast<double>(words_in(*original));
  editor.add_statement(gap, editor.copy_of(*original, renamed(editor.tree, *original, words)),
                       cost);
  if (!is_there) editor.add_statement(gap, editor.copy_of(*original), cost + 0.5);
}

}  // namespace

void add_neighbour(const Node& node, Editor& editor) {
  const Sites& sites = editor.sites;
  if (sites.gap_after(node) < 0 || node.size == 1) return;
  for (const Site& gap : sites.all()) {
    const Node* other = gap.node;
    if (gap.kind != SiteKind::kGap || other == nullptr || other == &node ||
        other->kind != node.kind)
      continue;
    const std::optional<Renaming> words = renaming(head_of(*other), head_of(node));
    if (!words) continue;
    add_copy(other->sibling(1), *words, node.sibling(1), sites.gap_after(node), editor);
    add_copy(other->sibling(-1), *words, node.sibling(-1), sites.gap_before(node), editor);
  }
}

}  // namespace tiltjudge::debugger

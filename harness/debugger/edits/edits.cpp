#include "harness/debugger/edits/edits.h"

#include <array>
#include <unordered_set>

namespace tiltjudge::debugger {

std::vector<Edit> edits_of(const Tree& tree, const Sites& sites) {
  constexpr std::array kKinds{change_jump,      change_operator,  change_number,  change_literal,
                              change_name,      change_call,      negate,         swap_operands,
                              mirror_names,     drop_operand,     offset_by_one,  wrap_in_call,
                              extend_condition, use_saved_value,  change_keyword, grow_array,
                              initialise,       remove_statement, move_statement, reorder_branches,
                              add_mirror_image, add_neighbour,    add_mark,       add_reset,
                              add_repeat,       add_undoing,      add_change,     add_ending};
  return edits_of(tree, sites, kKinds);
}

std::vector<Edit> edits_of(const Tree& tree, const Sites& sites, std::span<EditKind* const> kinds) {
  Editor editor(tree, sites);
  for (const Node& node : tree.nodes()) {
    // A size or a default is no part of what runs.
    const bool is_size =
        node.role == Role::kSize || (node.parent != nullptr && node.parent->role == Role::kSize);
    for (EditKind* kind : kinds) {
      if (!is_size) kind(node, editor);
    }
  }
  std::vector<Edit> edits = editor.take();
  std::ranges::stable_sort(
      edits, {}, [](const Edit& edit) { return std::pair(!edit.is_switchable(), edit.cost); });
  std::unordered_set<std::size_t> seen{std::hash<std::string>()(tree.text)};
  std::erase_if(edits, [&](const Edit& edit) {
    return !seen.insert(std::hash<std::string>()(patched(tree.text, edit.patches))).second;
  });
  return edits;
}

}  // namespace tiltjudge::debugger

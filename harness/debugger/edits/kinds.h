// The kinds of edit, each in a file of its name. Each is called on every node.
#pragma once

#include "harness/debugger/edits/editor.h"

namespace tiltjudge::debugger {

using EditKind = void(const Node& node, Editor& editor);

// In expressions/.
EditKind change_call, change_format, change_literal, change_name, change_number, change_operator,
    drop_operand, extend_condition, match_answer, mirror_names, negate, offset_by_one, regroup,
    swap_operands, use_saved_value, wrap_in_call;

// In statements/.
EditKind change_jump, change_keyword, drop_guard, grow_array, initialise, match_copies,
    move_statement, remove_statement, reorder_branches, shift_loop;

// In additions/.
EditKind add_change, add_ending, add_mark, add_mirror_image, add_neighbour, add_repeat,
    add_special_case, add_terminator;

// In state/. Each names the bug that it mends.
EditKind add_reset, add_undoing, deepen_copy, finish_clearing, rekey_visited, unshadow, widen_type;

/// The numbers that could have been meant, with their costs. None unless `number` is a whole one.
std::vector<std::pair<std::string, double>> numbers_near(std::string_view number);

/// Any of `words`, which are separated by spaces, may be meant for any other.
struct Confusion {
  std::string_view words;
  double cost;
};

/// Whether a statement is short and plain enough to be copied elsewhere.
inline bool is_copyable(const Node& node, const Editor& editor) {
  constexpr std::size_t kMostWords = 28;
  return editor.sites.gap_after(node) >= 0 && is_portable(node) && words_in(node) <= kMostWords;
}

}  // namespace tiltjudge::debugger

#include "harness/debugger/edits/edits.h"

#include <unordered_map>

#include "harness/debugger/edits/learned_costs.h"
#include "harness/debugger/edits/repeats.h"

namespace tiltjudge::debugger {
namespace {

void put_in_order(std::vector<Edit>& edits) {
  std::ranges::stable_sort(
      edits, {}, [](const Edit& edit) { return std::pair(!edit.is_switchable(), edit.cost); });
}

/// Of those that give the same text the first stays, with the name of the bug if any has one.
std::vector<Edit> without_doubles(std::vector<Edit> edits, const Tree& tree) {
  std::unordered_map<std::size_t, std::size_t> places;
  std::vector<Edit> kept;
  for (Edit& edit : edits) {
    const std::string text = patched(tree.text, edit.patches);
    if (text == tree.text) continue;
    const auto [entry, is_new] = places.emplace(std::hash<std::string>()(text), kept.size());
    if (is_new) {
      kept.push_back(std::move(edit));
    } else if (kept[entry->second].cause.empty()) {
      kept[entry->second].cause = edit.cause;
    }
  }
  return kept;
}

}  // namespace

std::span<const NamedKind> all_edit_kinds() {
  static const std::vector<NamedKind> kinds{{"match_copies", match_copies},
                                            {"change_jump", change_jump},
                                            {"change_operator", change_operator},
                                            {"change_number", change_number},
                                            {"change_literal", change_literal},
                                            {"match_answer", match_answer},
                                            {"change_format", change_format},
                                            {"change_name", change_name},
                                            {"change_call", change_call},
                                            {"negate", negate},
                                            {"swap_operands", swap_operands},
                                            {"mirror_names", mirror_names},
                                            {"drop_operand", drop_operand},
                                            {"offset_by_one", offset_by_one},
                                            {"wrap_in_call", wrap_in_call},
                                            {"regroup", regroup},
                                            {"extend_condition", extend_condition},
                                            {"use_saved_value", use_saved_value},
                                            {"change_keyword", change_keyword},
                                            {"grow_array", grow_array},
                                            {"initialise", initialise},
                                            {"shift_loop", shift_loop},
                                            {"drop_guard", drop_guard},
                                            {"remove_statement", remove_statement},
                                            {"move_statement", move_statement},
                                            {"reorder_branches", reorder_branches},
                                            {"add_mirror_image", add_mirror_image},
                                            {"add_neighbour", add_neighbour},
                                            {"add_mark", add_mark},
                                            {"add_repeat", add_repeat},
                                            {"add_change", add_change},
                                            {"add_ending", add_ending},
                                            {"add_special_case", add_special_case},
                                            {"add_terminator", add_terminator},
                                            {"add_reset", add_reset},
                                            {"add_undoing", add_undoing},
                                            {"deepen_copy", deepen_copy},
                                            {"finish_clearing", finish_clearing},
                                            {"rekey_visited", rekey_visited},
                                            {"unshadow", unshadow},
                                            {"widen_type", widen_type}};
  return kinds;
}

std::vector<Edit> offers_of(const Tree& tree, const Sites& sites, std::span<const NamedKind> kinds,
                            std::span<const std::string> answers) {
  Editor editor(tree, sites, answers);
  for (const Node& node : tree.nodes()) {
    // A size or a default is no part of what runs.
    if (node.role == Role::kSize || (node.parent != nullptr && node.parent->role == Role::kSize))
      continue;
    for (const auto& [name, offer] : kinds) {
      editor.begin(name);
      offer(node, editor);
    }
  }
  std::vector<Edit> edits = editor.take();
  put_in_order(edits);
  edits = without_doubles(std::move(edits), tree);
  std::ranges::move(repeats_of(edits, tree, sites), std::back_inserter(edits));
  return without_doubles(std::move(edits), tree);
}

std::vector<Edit> edits_of(const Tree& tree, const Sites& sites,
                           std::span<const std::string> answers) {
  std::vector<Edit> edits = offers_of(tree, sites, all_edit_kinds(), answers);
  for (Edit& edit : edits) edit.cost += learned_correction(features_of(edit, tree, sites));
  put_in_order(edits);
  return edits;
}

}  // namespace tiltjudge::debugger

// All the small edits of a source that are worth trying.
#pragma once

#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {

struct NamedKind {
  std::string_view name;
  EditKind* offer;
};

std::span<const NamedKind> all_edit_kinds();

/// With the costs that their kinds give them. No two give the same text. `answers` are some right
/// outputs.
std::vector<Edit> offers_of(const Tree& tree, const Sites& sites, std::span<const NamedKind> kinds,
                            std::span<const std::string> answers = {});

/// Those of all kinds, with what has been learned of real slips, likeliest first.
std::vector<Edit> edits_of(const Tree& tree, const Sites& sites,
                           std::span<const std::string> answers = {});

}  // namespace tiltjudge::debugger

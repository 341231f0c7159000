// All the small edits of a source that are worth trying.
#pragma once

#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {

/// Likeliest first. No two give the same text.
std::vector<Edit> edits_of(const Tree& tree, const Sites& sites);

/// Likewise, of some kinds only.
std::vector<Edit> edits_of(const Tree& tree, const Sites& sites, std::span<EditKind* const> kinds);

}  // namespace tiltjudge::debugger

// One edit made in several places at once, since a slip is often pasted.
#pragma once

#include <optional>

#include "harness/debugger/edits/edit.h"
#include "harness/debugger/edits/sites.h"

namespace tiltjudge::debugger {

/// All of `parts` as one edit, which costs what the dearest does. Nothing if they overlap.
std::optional<Edit> joined(std::vector<const Edit*> parts, const Sites& sites);

/// The cheap ones among `edits` that make the same change in the same sort of place, joined.
std::vector<Edit> repeats_of(std::span<const Edit> edits, const Tree& tree, const Sites& sites);

/// What an edit replaces, and by what, wherever it stands.
std::string gist_of(const Edit& edit, const Tree& tree);

}  // namespace tiltjudge::debugger

// All the small edits of a source that are worth trying.
#pragma once

#include "harness/debugger/edits/edit.h"
#include "harness/debugger/edits/names.h"
#include "harness/debugger/edits/sites.h"

namespace tiltjudge::debugger {

/// Likeliest first. No two give the same text.
std::vector<Edit> edits_of(const Outline& code, const Sites& sites);

/// The parts of `edits_of`: statements that are removed or moved, and those that are added.
std::vector<Edit> rearrangements_of(const Outline& code, const Sites& sites);
std::vector<Edit> additions_to(const Outline& code, const Sites& sites, const Names& names);

/// `name = value`, as a declaration, of a member, or as any statement in Python.
struct Setting {
  int name;
  Span value;
};
std::vector<Setting> settings_of(const Outline& code);

/// Whether it writes to standard output, as far as its first words tell.
bool prints(const Outline& code, const Statement& statement);

/// Whether a statement can stand in another place of an instrumented build, which counts the
/// rounds of no loop that it did not start with.
bool is_portable(const Outline& code, const Statement& statement);

}  // namespace tiltjudge::debugger

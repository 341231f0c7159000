// Takes statements out of a source and puts others in, in the way that the source is laid out.
#pragma once

#include <optional>

#include "harness/debugger/edits/edit.h"
#include "harness/debugger/edits/sites.h"

namespace tiltjudge::debugger {

/// A statement's text, with the indent of its first line taken from the others.
std::string code_of(const Outline& code, Span statement, const std::vector<Patch>& patches = {});

Patch removal(const Outline& code, const Statement& statement);

/// Puts `statement`, as `code_of` gives it, into `gap`. Empty if the layout has no room for it.
/// `remark` is a comment for the end of its line.
std::vector<Patch> insertion(const Outline& code, const Site& gap, std::string_view statement,
                             std::string_view remark = {});

/// The comment after a statement that has its lines to itself.
std::string_view remark_on(const Outline& code, const Statement& statement);

}  // namespace tiltjudge::debugger

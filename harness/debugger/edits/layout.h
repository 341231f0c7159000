// Takes statements out of a source and puts others in, in the way that the source is laid out.
#pragma once

#include "harness/debugger/edits/edit.h"
#include "harness/debugger/edits/sites.h"

namespace tiltjudge::debugger {

/// `part` is a view into the tree's text.
Patch replacing(const Tree& tree, std::string_view part, std::string_view text);

/// The white space that starts the line of `offset`.
std::string_view indent_at(const Tree& tree, std::size_t offset);

/// A node's text with `patches`, and with the indent of its first line taken from the others.
std::string code_of(const Tree& tree, const Node& node, const std::vector<Patch>& patches = {});

Patch removal(const Tree& tree, const Node& statement);

/// The statement that a gap follows, or else the one that follows it.
const Node& anchor_of(const Site& gap);

/// Puts `statement`, as `code_of` gives it, into `gap`. Empty if the layout has no room for it.
/// `remark` is a comment for the end of its line.
std::vector<Patch> insertion(const Tree& tree, const Site& gap, std::string_view statement,
                             std::string_view remark = {});

/// The comment after a statement that has its lines to itself.
std::string_view remark_on(const Tree& tree, const Node& statement);

}  // namespace tiltjudge::debugger

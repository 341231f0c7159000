// Telling code from the sentences around it, in any language.
#pragma once

#include <string_view>
#include <vector>

namespace tiltjudge::source {

/// Whether `line` holds a sentence outside any comment or literal.
bool is_prose(std::string_view line);
/// Whether `line` has the signs of a statement, which a sample input lacks.
bool is_statement(std::string_view line);

/// For each line, whether a comment or a string of several lines touches it.
std::vector<bool> quoted_lines(std::string_view text);

}  // namespace tiltjudge::source

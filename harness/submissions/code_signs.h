// What can be told of some text by looking: whether it is code, in which language, and whole.
#pragma once

#include <string>
#include <string_view>

namespace tiltjudge::submissions {

/// The id of a language; empty if nothing points to one.
std::string guess_language(std::string_view code);

/// For Python and JavaScript.
bool reads_input(std::string_view code);
bool prints(std::string_view code);

/// Whether it has an entry point, or is a script that reads and prints.
bool is_whole_program(std::string_view code, std::string_view language);

/// Whether `line` holds a sentence outside any comment or literal.
bool is_prose(std::string_view line);
/// Whether `line` has the signs of a statement, which a sample input lacks.
bool is_statement(std::string_view line);

}  // namespace tiltjudge::submissions

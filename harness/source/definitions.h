// What a source defines, such as its `main`, read without a front end.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "harness/source/syntax.h"

namespace tiltjudge::source {

/// Whether a parameter list follows `name` somewhere in the code, other than as a member's.
bool has_function(std::string_view text, std::string_view name, Syntax syntax);

/// Whether a script asks if it was started by itself, and so may be both module and program.
bool has_main_guard(std::string_view text, Syntax syntax);

/// Those with a body, at the top level of C or C++.
std::set<std::string> functions_in(std::string_view text);

/// The name of the public top-level type, after which javac wants the file named; or "Main".
std::string java_file_stem(std::string_view text);

}  // namespace tiltjudge::source

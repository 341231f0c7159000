// Whether a program reads and prints, and from which file.
#pragma once

#include <string>
#include <string_view>

#include "harness/source/syntax.h"

namespace tiltjudge::source {

/// For Python and JavaScript.
bool reads_input(std::string_view code);
bool prints(std::string_view code);

/// The first quoted name in `text` that looks like an input file's, such as "input.txt".
std::string named_input_file(std::string_view text, Syntax syntax);

}  // namespace tiltjudge::source

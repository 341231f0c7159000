// Telling that two sources are the same but for comments and white space.
#pragma once

#include <string>
#include <string_view>

#include "harness/source/syntax.h"

namespace tiltjudge::source {

/// Without comments, and without white space outside literals.
std::string bare_source(std::string_view text, Syntax syntax);

}  // namespace tiltjudge::source

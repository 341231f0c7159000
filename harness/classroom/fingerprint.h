// Telling that two sources are the same but for comments and white space.
#pragma once

#include <string>
#include <string_view>

namespace tiltjudge::classroom {

/// Without comments, and without white space outside literals.
std::string bare_source(std::string_view text, bool has_hash_comments);

}  // namespace tiltjudge::classroom

// The fenced code of a Markdown text.
#pragma once

#include <string_view>
#include <vector>

#include "harness/submissions/posts.h"

namespace tiltjudge::submissions {

/// Each with the language of its label. Throws `InputError` if `markdown` is nested too deep.
std::vector<Block> fenced_blocks(std::string_view markdown);

}  // namespace tiltjudge::submissions

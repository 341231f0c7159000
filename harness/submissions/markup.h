// HTML as the text that a browser shows.
#pragma once

#include <string_view>
#include <vector>

#include "harness/submissions/posts.h"

namespace tiltjudge::submissions {

/// Whether any code in `text` is written with tags and entities.
bool is_markup(std::string_view text);

/// A line has its number in the file, unless tags have ended more lines than the file has by then.
struct Page {
  std::vector<Block> preformatted;
  std::vector<Block> sections;  ///< All the text, cut at the headings and without them.
};

/// Throws `InputError` if `html` is nested too deep, or takes too long or too much memory.
Page page_of(std::string_view html);

}  // namespace tiltjudge::submissions

// HTML as the text that a browser shows.
#pragma once

#include <string>
#include <string_view>

namespace tiltjudge::submissions {

/// Whether any code in `text` is written with tags and entities.
bool is_markup(std::string_view text);

/// Keeps every line end, and adds one for a tag that ends a line in mid-line.
std::string without_markup(std::string_view html);

}  // namespace tiltjudge::submissions

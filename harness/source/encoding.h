// Text as people save it.
#pragma once

#include <string>
#include <string_view>

namespace tiltjudge::source {

/// From UTF-8, UTF-16 or CP949, with any line ends, to UTF-8 with LF and no byte order mark. Every
/// line keeps its number; a byte that means nothing becomes '?'.
std::string decode(std::string_view bytes);

/// From UTF-8. A byte that `encoding` cannot spell becomes '?'.
std::string encode(std::string_view text, const char* encoding);

}  // namespace tiltjudge::source

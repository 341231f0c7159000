// Which other files a source asks for.
#pragma once

#include <string>
#include <string_view>

#include "harness/source/syntax.h"

namespace tiltjudge::source {

inline constexpr std::string_view kWholeLibrary = "#include<bits/stdc++.h>";

/// The lines that import, include or require something, without their comments.
std::string import_lines(std::string_view text, Syntax syntax);

/// Whether C or C++ `text` includes a file of this name in quotes, from any folder.
bool includes(std::string_view text, const std::string& file_name);

/// Whether C++ `text` has `kWholeLibrary` before anything that could change its meaning.
bool opens_with_whole_library(std::string_view text);

}  // namespace tiltjudge::source

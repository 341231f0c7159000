// The headers, modules and further sources that one of a problem's programs is built with.
#pragma once

#include "harness/problems/programs/parts.h"

namespace tiltjudge::programs {

inline constexpr std::string_view kTestlib = "testlib.h";

/// Absolute, and with no link in it but perhaps its last name.
std::filesystem::path place_of(const std::filesystem::path& path);

bool lies_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Follows what `source` includes or imports. Only source files are taken, and only from its own
/// folder and the library. Throws `InputError`.
run::Kit kit_of(const std::filesystem::path& source, const Library& library);

}  // namespace tiltjudge::programs

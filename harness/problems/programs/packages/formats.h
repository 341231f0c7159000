// The readers of a problem's folder, one for each layout. They throw `InputError`.
#pragma once

#include "harness/problems/programs/parts.h"

namespace tiltjudge::programs {

/// testcase.ac's layout, which may keep its tests in online-judge-tools' `test/`.
void read_plain(const std::filesystem::path& folder, Parts& parts);
/// Whether it has a reference or an answer in that layout, whatever else it holds.
bool is_whole_plain_folder(const std::filesystem::path& folder);

/// The format of Kattis and DOMjudge, in the legacy and the later versions.
void read_icpc(const std::filesystem::path& folder, Parts& parts);
void read_polygon(const std::filesystem::path& folder, Parts& parts);
void read_library_checker(const std::filesystem::path& folder, Parts& parts);

}  // namespace tiltjudge::programs

// What a solution finds in its working folder, and what it leaves there.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "harness/run/build/built.h"

namespace tiltjudge::run {

/// Lays out an empty `scratch`. The file of --input-file holds `input`, or without one leads to
/// standard input. Throws `HarnessError`.
void lay_out_scratch(const Built& built, const fs::path& scratch,
                     std::optional<std::string_view> input);

/// The files that the solution made, by their names in `scratch`.
std::vector<fs::path> files_written(const Built& built, const fs::path& scratch);

/// Whether `name` stays within the folder that it is relative to.
bool can_be_offered(const fs::path& name);

}  // namespace tiltjudge::run

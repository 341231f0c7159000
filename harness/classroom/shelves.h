// Where in a download the students' entries lie.
#pragma once

#include "harness/classroom/download.h"

namespace tiltjudge::classroom {

/// The folder or folders of the class, through whatever wraps them. What belongs on none is added
/// to `skipped`. Throws `InputError`.
std::vector<Shelf> shelves_of(const fs::path& path, const Reading& reading,
                              std::vector<FileNote>& skipped);

}  // namespace tiltjudge::classroom

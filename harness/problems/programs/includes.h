// The folders of `--include`, as each program is to search them.
#pragma once

#include "harness/problems/programs/parts.h"

namespace tiltjudge::programs {

/// What a solution is built with. Throws `InputError`, also for a folder that is none.
std::vector<run::Companion> included_by(const std::filesystem::path& source,
                                        const std::vector<std::string>& folders);

/// A reference in another checkout than `solver` gets that checkout's copy of each folder in its
/// place, or a change to a header would change both programs alike.
std::vector<std::filesystem::path> folders_for_reference(const std::filesystem::path& reference,
                                                         const std::filesystem::path& solver,
                                                         const std::vector<std::string>& folders);

}  // namespace tiltjudge::programs

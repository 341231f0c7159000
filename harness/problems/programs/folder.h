// Reads a problem's folder in the layout of testcase.ac. docs/problems.md describes it.
#pragma once

#include "harness/problems/programs/parts.h"

namespace tiltjudge::programs {

/// Limits that `settings` leaves open come from the folder. Builds nothing. Throws `InputError`.
Parts read_problem_folder(const std::filesystem::path& folder, run::Settings settings);

}  // namespace tiltjudge::programs

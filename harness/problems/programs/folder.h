// Finds a problem's folder, and reads it in whichever layout it has. docs/packages.md lists them.
#pragma once

#include "harness/problems/programs/parts.h"
#include "harness/support/message.h"

namespace tiltjudge::programs {

/// `name` itself, unless it is a number that names no folder: then that problem's folder in
/// `checkout`, a copy of testcase.ac. Throws `InputError`.
std::filesystem::path find_problem_folder(const std::string& name, const std::string& checkout);

/// Limits that `settings` leaves open come from the folder. Builds nothing. Throws `InputError`.
Parts read_problem_folder(const std::filesystem::path& folder, run::Settings settings);

/// For a folder in which no part was found.
Message why_no_problem(const std::filesystem::path& folder);

/// Why a solution cannot be run on this machine. Empty if it can.
Message why_unusable(const std::filesystem::path& solution, const run::Settings& settings);

}  // namespace tiltjudge::programs

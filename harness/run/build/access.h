// Which files a confined command may read: the system's libraries and its own toolchain.
#pragma once

#include <vector>

#include "harness/run/sandbox/command.h"
#include "harness/support/files.h"

namespace tiltjudge::run {

/// A command with no arguments that may read `needs` and what any process of its role needs.
///
/// The user's folders stay closed even when they lie inside one of those: the folder of `source`,
/// the current, home and temporary folders, the harness's own, and the cache.
Command confined(Role role, std::vector<fs::path> needs, const fs::path& source);

}  // namespace tiltjudge::run

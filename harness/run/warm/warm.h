// Running a solution on many inputs without a fresh process for each. docs/performance.md
// describes the modes.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "harness/run/built.h"

namespace tiltjudge::run {

/// Fastest first; empty where only a cold run is safe.
std::vector<std::string> warm_modes(const Built& built);

/// Null if `built` cannot be prepared for `mode`. `built` must outlive the runner.
std::unique_ptr<Runner> warm_runner(const Built& built, const std::string& mode);

}  // namespace tiltjudge::run

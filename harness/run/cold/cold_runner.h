// A fresh process, in a fresh folder, for every input.
#pragma once

#include <memory>

#include "harness/run/build/built.h"

namespace tiltjudge::run {

/// For a sanitized build, undefined behaviour is `kCrashed` with the report as its `cause`, and a
/// crash that no check reported has an empty one. `built` must outlive the runner.
std::unique_ptr<Runner> cold_runner(const Built& built);

/// What the sandbox refused a run that failed on `input` and printed `errors`, if that can be told.
Message find_refusal(const Built& built, const std::string& input, std::string_view errors);

}  // namespace tiltjudge::run

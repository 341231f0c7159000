// A fresh process, in an empty folder, for every input.
#pragma once

#include <memory>

#include "harness/run/build/built.h"

namespace tiltjudge::run {

/// `built` must outlive the runner.
std::unique_ptr<Runner> cold_runner(const Built& built);

/// Runs the program in `sanitized`, as `Program::sanitized_runner` describes. Both arguments must
/// outlive the runner.
std::unique_ptr<Runner> sanitized_runner(const Built& built, const Artefact& sanitized);

/// Writes `input` to `settings.input_file` in `scratch`, if that is set. Throws `HarnessError`.
void offer_input_file(const Settings& settings, const fs::path& scratch, std::string_view input);

/// Whether `name` stays within the folder that it is relative to.
bool can_be_offered(const fs::path& name);

}  // namespace tiltjudge::run

// The process that does one job of `serve`.
#pragma once

#include "harness/cli/options.h"

namespace tiltjudge::cli {

/// Prints a line of JSON with all that it has found, in both languages, whenever that grows.
ExitStatus do_job(const Serve& command, const serve::Choices& choices);

}  // namespace tiltjudge::cli

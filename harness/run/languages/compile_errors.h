// A compiler's words, made fit for a beginner.
#pragma once

#include "harness/run/build/built.h"

namespace tiltjudge::run {

/// Under the user's name for the source, with the errors in their own files first and any hints.
CompileError compile_error(const BuildFailure& failure, const std::string& stored_name,
                           const Built& built);

}  // namespace tiltjudge::run

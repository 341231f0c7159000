// A precompiled <bits/stdc++.h>, which saves most of the time that a contest program takes to
// compile.
#pragma once

#include "harness/run/build/build_step.h"

namespace tiltjudge::run {

/// Gives `step` a shortcut if the cache has the header for the flags of its first command, and
/// returns what keeps it there. Otherwise, with `is_wanted`, leaves it to `precompile_headers`.
std::optional<Artefact> use_precompiled_header(BuildStep& step, bool is_wanted);

bool has_headers_to_precompile();

/// Builds the headers that were missed, each once. One that does not build is done without. Safe to
/// call from several threads.
void precompile_headers();

}  // namespace tiltjudge::run

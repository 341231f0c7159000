// The system calls that a confined process is refused: all that Landlock does not cover.
//
// It is a list of denials, each an error rather than a kill, because a list of what is allowed
// breaks with every new C library.
#pragma once

#include "harness/run/sandbox/launcher/protocol.h"

namespace tiltjudge::run {

/// Compiled on first use. Throws `HarnessError`.
const launcher::Filter& syscall_filter(Role role, Refusal fatal);

}  // namespace tiltjudge::run

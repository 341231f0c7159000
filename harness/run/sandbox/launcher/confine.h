// What a new process does to itself between fork and exec.
#pragma once

#include <sys/types.h>

#include "harness/run/sandbox/launcher/order.h"

namespace tiltjudge::run::launcher {

/// Confines this process and becomes the command. Writes the cause to `failures` if it cannot.
[[noreturn]] void become(Order& order, pid_t launcher, int failures);

}  // namespace tiltjudge::run::launcher

// Ctrl-C as a request that the work notices, so that everything unwinds and cleans up.
#pragma once

namespace tiltjudge {

/// From now on SIGINT, SIGTERM and SIGHUP set `interrupted()` instead of ending the process.
void catch_interrupts();

bool interrupted();

/// Throws `Interrupted` if `interrupted()`.
void throw_if_interrupted();

/// A descriptor to `poll` beside others: readable for ever once `interrupted()`. Do not read it.
int interrupt_descriptor();

}  // namespace tiltjudge

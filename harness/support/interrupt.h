// Ctrl-C as a request that the work notices, so that everything unwinds and cleans up.
#pragma once

namespace tiltjudge {

/// From now on SIGINT, SIGTERM and SIGHUP set `interrupted()` instead of ending the process.
void catch_interrupts();

/// Ends the work under way as Ctrl-C would, until `resume`. Safe to call from any thread.
void cancel();
/// Call it once that work has ended. It does not take back a signal.
void resume();
/// Whether the work is to end for `cancel` alone.
bool cancelled();

bool interrupted();

/// Throws `Interrupted` if `interrupted()`.
void throw_if_interrupted();

/// A descriptor to `poll` beside others: readable while `interrupted()`. Do not read it.
int interrupt_descriptor();

}  // namespace tiltjudge

// Runs a warm worker of any language behind `Runner`, without trusting it.
#pragma once

#include <memory>
#include <string>

#include "harness/run/build/cache.h"
#include "harness/run/runner.h"
#include "harness/run/sandbox/command.h"

namespace tiltjudge::run {

/// A program that speaks the protocol of protocol.h.
struct Worker {
  Command command;
  Artefact artefact;  ///< Keeps the worker's files in the cache.
};

/// Starts `worker` in a sandbox of its own; null if it does not come up. If `input_file` is set, a
/// file of that name leads to the worker's standard input.
std::unique_ptr<Runner> supervise(Worker worker, const Limits& limits,
                                  const std::string& input_file);

}  // namespace tiltjudge::run

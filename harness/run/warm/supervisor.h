// Runs a warm worker of any language behind `Runner`, without trusting it.
#pragma once

#include <memory>

#include "harness/run/build/built.h"

namespace tiltjudge::run {

/// A program that speaks the protocol of protocol.h.
struct Worker {
  Command command;
  Artefact artefact;  ///< Keeps the worker's files in the cache.
};

/// Starts `worker` in a sandbox of its own; null if it does not come up. `built` must outlive the
/// runner.
std::unique_ptr<Runner> supervise(Worker worker, const Built& built);

}  // namespace tiltjudge::run

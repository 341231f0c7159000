// How each kind of worker is built and started. Each returns nothing if the build fails.
#pragma once

#include <optional>

#include "harness/run/built.h"
#include "harness/run/warm/supervisor.h"

namespace tiltjudge::run {

std::optional<Worker> snapshot_worker(const Built& built);
std::optional<Worker> fork_server_worker(const Built& built);
std::optional<Worker> python_worker(const Built& built);
std::optional<Worker> static_reset_worker(const Built& built);
std::optional<Worker> class_loader_worker(const Built& built);
std::optional<Worker> javascript_worker(const Built& built);

}  // namespace tiltjudge::run

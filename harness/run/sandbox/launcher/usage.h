// What a running command is using, read from /proc and from the scratch folder.
//
// Measuring works where resource limits do not: runtimes reserve far more address space than they
// use, and the limit on threads counts all of a user's, or nothing for root.
#pragma once

#include <sys/types.h>

#include <vector>

namespace tiltjudge::run::launcher {

struct Usage {
  double cpu_seconds = 0;
  long memory_kb = 0;
  long threads = 0;
};

std::vector<pid_t> session_members(pid_t leader);

/// A process that has just gone counts as nothing.
Usage usage_of(const std::vector<pid_t>& processes);

/// Whether the working folder, with the deleted files that `processes` hold open, exceeds `bytes`.
/// A folder that was made very deep, or impossible to measure, does.
bool scratch_exceeds(const std::vector<pid_t>& processes, long bytes);

}  // namespace tiltjudge::run::launcher

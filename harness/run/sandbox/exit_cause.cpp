#include "harness/run/sandbox/exit_cause.h"

#include <cstring>

namespace tiltjudge::run {

Message cause_of_exit(const Exit& exit, const Quota& quota) {
  switch (exit.excess) {
    case Excess::kCpu:
      return {"exit.cpu", {{"seconds", quota.cpu_seconds}}};
    case Excess::kWall:
      return {"exit.wall", {{"seconds", quota.wall_seconds}}};
    case Excess::kMemory:
      return {"exit.memory", {{"megabytes", quota.memory_mb}}};
    case Excess::kDisk:
      return {"exit.disk", {{"megabytes", quota.disk_mb}}};
    case Excess::kThreads:
      return {"exit.threads", {{"threads", quota.threads}}};
    case Excess::kNone:
      break;
  }
  if (exit.signal == 0) return {"exit.status", {{"status", exit.status}}};
  const char* name = sigabbrev_np(exit.signal);
  if (name == nullptr) return {"exit.signal-number", {{"number", exit.signal}}};
  return {"exit.signal", {{"name", name}, {"meaning", sigdescr_np(exit.signal)}}};
}

}  // namespace tiltjudge::run

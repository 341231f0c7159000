// What a process and its descendants may use, and what they did use. The launcher shares these.
#pragma once

#include <cstdint>

namespace tiltjudge::run {

enum class Role : std::uint8_t {
  kSolution,    ///< May start threads but no process.
  kForkServer,  ///< May fork. It must take that right from a child before solution code runs.
  kCompiler,    ///< May start processes.
};

/// Something that a solution may have a harmless reason to try, and is refused.
enum class Refusal : std::uint8_t { kNone, kProcess, kSharedMemory, kSocket };

struct Quota {
  double cpu_seconds = 0;   ///< 0: no limit.
  double wall_seconds = 0;  ///< 0: no limit.
  int memory_mb = 512;      ///< Resident. Address space is not limited.
  int stack_mb = 8;
  int disk_mb = 32;
  int threads = 256;
};

enum class Excess : std::uint8_t { kNone, kCpu, kWall, kMemory, kDisk, kThreads };

struct Exit {
  Excess excess = Excess::kNone;  ///< The part of the quota that it went over.
  int signal = 0;                 ///< The signal that ended it, if any.
  int status = 0;                 ///< Its exit status otherwise.
  double cpu_seconds = 0;
  double wall_seconds = 0;
  long peak_kb = 0;

  bool succeeded(int with = 0) const {
    return excess == Excess::kNone && signal == 0 && status == with;
  }
};

}  // namespace tiltjudge::run

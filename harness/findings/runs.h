// How a solution was run, and what was measured.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/support/message.h"

namespace tiltjudge {

/// The input on which an accepted program came close to a limit.
struct NearLimit {
  std::string kind;  ///< "time" or "memory".
  double share = 0;  ///< Of the limit.
  Message message;
  std::string input;
};

/// The worst over all fresh processes.
struct Usage {
  double cpu_seconds = 0;
  long peak_kb = 0;
};

/// The CPU time of an accepted program and of the reference, over the same inputs.
struct Comparison {
  std::uint64_t boards = 0;
  double cpu_seconds = 0;
  double reference_cpu_seconds = 0;
  bool is_warm = false;  ///< Otherwise both times include the start of a process.
  std::string worst_input = {};
  double worst_ratio = 0;

  double ratio() const { return cpu_seconds / reference_cpu_seconds; }
};

struct Runs {
  std::string mode = {};
  std::uint64_t boards = 0;  ///< Up to the first failure; shrinking and diagnosis are not counted.
  std::uint64_t cold_boards = 0;  ///< Runs of those in a fresh process.
  double fuzzing_seconds = 0;
  double fuzzing_cpu_seconds = 0;  ///< That the program's own processes took.
  std::optional<Usage> worst = {};
  std::vector<NearLimit> near_limits = {};
  std::optional<Comparison> comparison = {};
  Messages notes = {};  ///< On how it was judged. They are not held against it.
};

}  // namespace tiltjudge

// Running a command with no sandbox, as a plain stress tester would, and timing it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tiltjudge::bench {

using Words = std::vector<std::string>;

struct Ran {
  std::string output;
  double seconds = 0;  ///< Wall time.
  long peak_kb = 0;    ///< Its own, without its children's. Only from `run_watching_memory`.
};

/// Searches PATH. Throws `HarnessError` unless the exit status is at most `worst_status`.
Ran run_process(const Words& command, std::string_view input = "", int worst_status = 0);

Ran run_watching_memory(const Words& command);

}  // namespace tiltjudge::bench

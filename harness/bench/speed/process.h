// Running a command with no sandbox, as a plain stress tester would, and timing it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tiltjudge::bench {

using Words = std::vector<std::string>;

struct Ran {
  std::string output;
  double seconds = 0;                                    ///< Wall time.
  std::vector<std::pair<std::size_t, double>> arrivals;  ///< How much output there was by when.
  long peak_kb = 0;  ///< Its own, without its children's. Only from `run_watching_memory`.

  /// When the last `text` in the output appeared. Throws `HarnessError` if none did.
  double seconds_to(std::string_view text) const;
};

/// Searches PATH. Throws `HarnessError` unless the exit status is at most `worst_status`.
Ran run_process(const Words& command, std::string_view input = "", int worst_status = 0);

Ran run_watching_memory(const Words& command);

}  // namespace tiltjudge::bench

// The rows of the speed benchmark. Each measures a figure and its baseline in the same run, and
// throws if it cannot.
#pragma once

#include <string>
#include <vector>

namespace tiltjudge::bench {

struct Figure {
  std::string what;
  std::string measured;
  std::string baseline;
  std::string result;
  std::string target;
  bool met = false;
};

using Figures = std::vector<Figure>;

// In this process, with Google Benchmark.
Figures fastest_solver();
Figures aimed_boards();

// Through the tiltjudge binary.
Figures cpp_rate();
Figures python_rate();
Figures rust_rate();
Figures java_rate();
Figures javascript_rate();
Figures example_problem();
Figures two_jobs();
Figures time_to_counterexample();
Figures exhaustive_search();
Figures harness_memory();
Figures warm_agrees_with_cold();

// How long people wait.
Figures edited_file();
Figures budget();
Figures mixed_folder();

/// Such as "12,345/s".
std::string per_second(double rate);

/// Seconds that must be at most `target` times their baseline.
Figure wait_of(std::string what, double seconds, double baseline, double target);

/// A rate that must be at least `target` times its baseline.
Figure speed_up(std::string what, double rate, double baseline, double target);

}  // namespace tiltjudge::bench

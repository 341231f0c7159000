// The wall time that `--budget` allows one solution.
#pragma once

#include <cmath>
#include <optional>
#include <stdexcept>

#include "harness/judge/exclusive_gate.h"

namespace tiltjudge {

/// Ends the phase under way, from however deep inside a problem's shrinker or diagnosis.
class OutOfTime : public std::runtime_error {
 public:
  OutOfTime() : std::runtime_error("the budget is spent") {}
};

/// It does not run while another solution has the gate to itself. Safe to use from several threads.
class Deadline {
 public:
  /// With no `seconds` it never comes.
  explicit Deadline(const ExclusiveGate& gate, std::optional<double> seconds = {})
      : gate_(gate), end_(gate.free_seconds() + seconds.value_or(INFINITY)) {}

  bool is_set() const { return std::isfinite(end_); }
  double seconds_left() const { return end_ - gate_.free_seconds(); }
  bool has_passed() const { return seconds_left() <= 0; }

  /// For time that this solution had the gate to itself.
  void charge(double seconds) { end_ -= seconds; }

  /// The time of `work` is not counted.
  template <typename Work>
  void stand_still_for(Work work) {
    const double start = gate_.free_seconds();
    work();
    end_ += gate_.free_seconds() - start;
  }

 private:
  const ExclusiveGate& gate_;
  std::atomic<double> end_;
};

}  // namespace tiltjudge

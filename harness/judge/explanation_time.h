// The time that shrinking, the diagnosis and the search for lines share after a verdict, so that a
// slow program gets fewer trials and not a longer wait. What one does not use is left to the next.
#pragma once

#include <algorithm>

#include "harness/judge/exclusive_gate.h"
#include "harness/judge/plan.h"

namespace tiltjudge {

class ExplanationTime {
 public:
  /// It starts now. A plan's own budget takes its place.
  ExplanationTime(const ExclusiveGate& gate, const Plan& plan)
      : whole_(plan.budget ? INFINITY : plan.explaining_seconds / std::min(plan.jobs, 2)),
        clock_(gate, whole_) {}

  double for_shrinking() const { return 0.6 * whole_; }
  double for_diagnosis() const { return std::max(0.4 * clock_.seconds_left(), 0.15 * whole_); }
  /// Slow builds may have used it all up, so a part is certain.
  double for_search() const { return std::max(clock_.seconds_left(), 0.5 * whole_); }

 private:
  double whole_;
  Budget clock_;
};

}  // namespace tiltjudge

// Everything that judging one solution finds out. "Board" is the released word for an input.
#pragma once

#include <algorithm>

#include "harness/findings/counterexample.h"
#include "harness/findings/diagnosis.h"
#include "harness/findings/evidence.h"
#include "harness/findings/grade.h"
#include "harness/findings/runs.h"
#include "harness/findings/verdict.h"

namespace tiltjudge {

/// What was judged, beyond its name.
struct Identity {
  std::string language = {};
  std::string file = {};     ///< If its name is not its path.
  std::string variant = {};  ///< If it is not the run's.
  std::string same_as = {};  ///< The identical file that was judged in its place.
};

struct Result {
  std::string name;
  Verdict verdict = Verdict::kError;
  Obstacle obstacle = Obstacle::kNone;
  Message message = {};
  Identity identity = {};
  Runs runs = {};
  double seconds = 0;
  std::uint64_t fuzzed_boards = 0;
  Evidence evidence = {};
  std::optional<Counterexample> counterexample = {};
  Diagnosis diagnosis = {};
  std::vector<Suspect> suspects = {};  ///< Likeliest first.
  std::vector<Warning> warnings = {};
  std::optional<Grade> grade = {};

  const std::string& path() const { return identity.file.empty() ? name : identity.file; }

  bool is_too_slow() const { return std::ranges::count(warnings, kTooSlow, &Warning::kind) > 0; }

  /// Whether the solution is at fault.
  bool fails(bool strict) const {
    if (verdict == Verdict::kAccepted) return is_too_slow() || (strict && !warnings.empty());
    return verdict != Verdict::kError;
  }
};

}  // namespace tiltjudge

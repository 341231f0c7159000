// Nobody is accused on the word of a warm worker, or of one unlucky run.
#pragma once

#include "harness/judge/subject.h"

namespace tiltjudge {

struct Confirmation {
  std::optional<Failure> failure;  ///< As a fresh process showed it; nothing if none did.
  int runs = 0;
};

/// Runs the board of a suspicion in fresh processes until it fails again, or has passed often
/// enough.
Confirmation confirm(Player& player, const Failure& suspicion);

/// Whether one run that ends with `verdict` takes seconds, so that it should be repeated sparingly.
constexpr bool is_costly(Verdict verdict) {
  return verdict == Verdict::kTimeLimit || verdict == Verdict::kMemoryLimit;
}

}  // namespace tiltjudge

// The mistakes that the counterexample does not show, each with a small board of its own.
#pragma once

#include "harness/problems/puzzle/diagnosis/form.h"
#include "harness/problems/puzzle/diagnosis/slip.h"

namespace tiltjudge {

/// All that has been recognised in a subject's replies.
struct Recognised {
  std::vector<FormMistake> forms = {};
  KnownMistakes known = {};
  std::vector<Slip> slips = {};

  bool leaves_unexplained(const Reply& reply) const {
    return reply.is_wrong() && !is_claimed(reply.item, known);
  }
};

/// Those of `recognised` that `diagnosis` does not name, then wrong answers and crashes that none
/// explains. Each board has failed in a fresh process.
std::vector<OtherMistake> other_mistakes(Interview& interview, const Recognised& recognised,
                                         const Diagnosis& diagnosis);

}  // namespace tiltjudge

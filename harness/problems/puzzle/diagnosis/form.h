// Mistakes of form: the search may be right, but what is printed is not the answer asked for.
#pragma once

#include "harness/problems/puzzle/diagnosis/interview.h"

namespace tiltjudge {

/// A way in which an output can be spoilt, whatever the answer in it.
struct FormMistake {
  std::string id;
  Message what;
  std::function<bool(const Reply&)> shows;
};

/// Those that the replies so far show, of which a reply shows at most one. From now on the
/// interview reads past them to the answer, where it can.
std::vector<FormMistake> read_past_form(Interview& interview);

/// Whether the subject is no attempt at this variant: it prints one constant, solves another
/// variant, or ignores the marbles.
std::optional<Diagnosis> diagnose_stranger(const Interview& interview);

/// The answer that starts at the last number in `output`.
std::string last_answer_in(const std::string& output, Variant variant);

}  // namespace tiltjudge

// How strong a set of tests was found to be.
#pragma once

#include <string>
#include <vector>

#include "harness/findings/file_note.h"
#include "harness/findings/verdict.h"

namespace tiltjudge {

struct TestAudit {
  struct Solution {
    std::string name;
    Message obstacle = {};  ///< Set if it could not be run, and so is neither caught nor survives.
    std::vector<std::string> caught_by = {};  ///< The names of tests, in their order.
    Verdict verdict = Verdict::kAccepted;     ///< On the first of them.
    std::string closed_by = {};               ///< Of a survivor: the saved input that catches it.

    bool survives() const { return obstacle.empty() && caught_by.empty(); }
  };

  std::vector<std::string> tests = {};  ///< The valid ones.
  std::vector<Solution> solutions = {};
  /// Without all of these together, the other tests still catch the same solutions.
  std::vector<std::string> redundant = {};
  std::vector<FileNote> invalid = {};
  std::vector<FileNote> wrong_answers = {};
  bool sought_gaps = false;
  std::vector<std::string> saved = {};
};

}  // namespace tiltjudge

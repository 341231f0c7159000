// How strong is a set of tests? Runs solutions that are meant to be wrong on them.
#pragma once

#include "harness/judge/plan.h"
#include "harness/judge/subject.h"

namespace tiltjudge {

struct WrongSolution {
  std::string name;
  /// Throws `InputError` if it cannot be built.
  std::function<std::shared_ptr<Subject>()> make;
};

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

/// Inputs of one name are one test. With `plan.save_folder`, it then looks among `plan.cases` and
/// fuzzed inputs for a few that catch the survivors, and saves them.
TestAudit audit_tests(const CaseFiles& tests, std::span<const WrongSolution> solutions,
                      const Problem& problem, const Plan& plan);

}  // namespace tiltjudge

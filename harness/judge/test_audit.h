// How strong is a set of tests? Runs solutions that are meant to be wrong on them.
#pragma once

#include "harness/findings/test_audit.h"
#include "harness/judge/plan.h"
#include "harness/judge/subject.h"

namespace tiltjudge {

struct WrongSolution {
  std::string name;
  /// Throws `InputError` if it cannot be built.
  std::function<std::shared_ptr<Subject>()> make;
};

/// Inputs of one name are one test. With `plan.save_folder`, it then looks among `plan.cases` and
/// fuzzed inputs for a few that catch the survivors, and saves them.
TestAudit audit_tests(const CaseFiles& tests, std::span<const WrongSolution> solutions,
                      const Problem& problem, const Plan& plan);

}  // namespace tiltjudge

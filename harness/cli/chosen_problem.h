// The problem that a command line names: the puzzle, its boards under other rules, or another.
#pragma once

#include "harness/cli/options.h"
#include "harness/problems/programs/program_problem.h"
#include "harness/report/report.h"

namespace tiltjudge::cli {

class ChosenProblem {
 public:
  /// Builds nothing. Throws `InputError` if the options make no whole problem.
  explicit ChosenProblem(const JudgingOptions& options, const ProgramOptions& programs = {});

  const Problem& problem() const { return external_ ? *external_ : *puzzle_; }
  bool has_built_in_rules() const { return !external_; }
  const programs::Parts& parts() const { return parts_; }
  /// `programs` with the problem's limits and languages.
  ProgramOptions for_solutions(ProgramOptions programs) const;

  /// Says in `report` which problem it is, and how it is named again.
  void describe(Report& report) const;

  /// Builds its programs, and returns its own cases. Throws `InputError` if one of them fails.
  std::vector<NamedInput> prepare(int jobs);
  /// Throws `InputError` if it is broken. Does nothing for the built-in rules.
  void test_soundness(std::span<const NamedInput> cases, const Plan& plan);
  /// Known after that test.
  Assumptions assumptions() const;
  /// Adds a file, or the `.in` files below a folder.
  void read_cases(const std::filesystem::path& path, CaseFiles& into);
  /// Likewise, but of a package it takes those of its `own` cases that lie below `path`, if any do.
  void read_tests(const std::filesystem::path& path, std::span<const NamedInput> own,
                  CaseFiles& into);

 private:
  ProblemOptions options_;
  Variant variant_;
  bool is_automatic_;
  programs::Parts parts_;
  std::unique_ptr<Problem> puzzle_;
  std::unique_ptr<programs::ProgramProblem> external_;
};

/// With the folder that a problem's number stands for. Throws `InputError`.
ProblemOptions located(ProblemOptions options);

/// The folder's parts, less those that the other options replace. Throws `InputError`.
programs::Parts parts_of(const ProblemOptions& options, const run::Settings& settings);

/// Throws `InputError` for the first of `files` that is invalid.
void require_valid(const CaseFiles& files);

}  // namespace tiltjudge::cli

// Judges programs or other subjects, and carries on past whatever goes wrong with any one.
#pragma once

#include "harness/judge/inspector.h"
#include "harness/judge/plan.h"
#include "harness/judge/problem.h"
#include "harness/judge/subject.h"
#include "harness/judge/submission.h"

namespace tiltjudge {

/// Called with each result in the order given, one call at a time, from any thread.
using OnResult = std::function<void(const Result&)>;

struct ProgramOptions {
  run::Settings settings;
  bool cold = false;
  MakeInspector make_inspector = {};
};

struct NamedSubject {
  std::string name;
  std::shared_ptr<Subject> subject;
};

/// Shares `plan.jobs` out among the programs, and judges identical files once. After Ctrl-C, those
/// not yet begun get no result.
std::vector<Result> judge_programs(const std::vector<Submission>& submissions,
                                   const ProgramOptions& options, const Problem& problem,
                                   const Plan& plan, const OnResult& on_result);

/// Called with each result as soon as it is known, one call at a time, from any thread.
using OnIndexedResult = std::function<void(std::size_t index, Result)>;

/// As `judge_programs`, but it judges every one, and keeps no result.
void judge_each(std::span<const Submission> submissions, const ProgramOptions& options,
                const Problem& problem, const Plan& plan, const OnIndexedResult& on_result);

/// Adds what `Plan::examines_failures` left out to the result of each submission, which must have a
/// counterexample. One that cannot be examined is passed over.
void examine_failures(std::span<const Submission> submissions, std::span<const Result> results,
                      const ProgramOptions& options, const Problem& problem, const Plan& plan,
                      const OnIndexedResult& on_result);

/// One subject after another, each on `plan.jobs` threads.
std::vector<Result> judge_subjects(std::span<const NamedSubject> subjects, const Problem& problem,
                                   const Plan& plan, const OnResult& on_result);

}  // namespace tiltjudge

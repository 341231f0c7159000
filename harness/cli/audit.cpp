// `tiltjudge audit`
#include "harness/report/terminal/audit.h"

#include <iostream>

#include "harness/cli/commands.h"
#include "harness/cli/judging.h"
#include "harness/cli/solutions.h"
#include "harness/judge/program_subject.h"
#include "harness/judge/test_audit.h"
#include "harness/problems/programs/folder.h"
#include "harness/problems/puzzle/solver_subject.h"
#include "harness/report/catalogue/locale.h"
#include "harness/report/json_report.h"
#include "harness/report/terminal/terminal.h"
#include "harness/submissions/finding.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"

namespace tiltjudge::cli {
namespace {

std::vector<WrongSolution> built_in_mistakes(Variant variant) {
  std::vector<WrongSolution> solutions;
  for (const Solver& solver : faulty_solvers()) {
    if (!solver.serves(variant)) continue;
    solutions.push_back({std::string(solver.name),
                         [&solver, variant] { return solver_subject(solver, variant).subject; }});
  }
  return solutions;
}

WrongSolution wrong_program(const Submission& program, const ProgramOptions& options) {
  return {program.name, [=]() -> std::shared_ptr<Subject> {
            run::Build built = build_submission(program, options.settings);
            if (const auto* error = std::get_if<run::CompileError>(&built))
              throw InputError(Message("audit.no-compile", {{"words", error->message}}));
            return program_subject(std::move(std::get<std::unique_ptr<run::Program>>(built)),
                                   options.cold, nullptr);
          }};
}

/// A package may hold solutions in any language.
std::vector<std::string> usable_rejected(const programs::Parts& parts, Report& report) {
  std::vector<std::string> paths;
  for (const fs::path& file : parts.rejected) {
    Message why = parts.is_package ? programs::why_unusable(file, parts.settings) : Message();
    why.empty() ? paths.push_back(file) : report.skipped.push_back({file, std::move(why)});
  }
  return paths;
}

std::vector<WrongSolution> wrong_solutions(const Audit& audit, const ChosenProblem& chosen,
                                           Report& report) {
  if (audit.against.empty() && chosen.has_built_in_rules())
    return built_in_mistakes(audit.judging.variant);
  run::validate(audit.programs.settings);
  std::vector<WrongSolution> solutions;
  const auto paths =
      audit.against.empty() ? usable_rejected(chosen.parts(), report) : audit.against;
  for (const Submission& program :
       submissions::find_submissions(paths, {audit.programs.settings.language}, report.skipped))
    solutions.push_back(wrong_program(program, chosen.for_solutions(audit.programs)));
  if (solutions.empty() && chosen.parts().is_package)
    throw InputError("package.no-rejected", {{"folder", audit.judging.problem.folder}});
  if (solutions.empty()) throw InputError("error.audit-needs-against");
  return solutions;
}

ExitStatus status_of_audit(const TestAudit& audit, const Report& report) {
  const auto is_blocked = [](const TestAudit::Solution& each) { return !each.obstacle.empty(); };
  if (std::ranges::any_of(report.skipped, &FileNote::may_hide_solutions) ||
      std::ranges::any_of(audit.solutions, is_blocked))
    return kBadInput;
  const bool is_sound = audit.invalid.empty() && audit.wrong_answers.empty() &&
                        std::ranges::none_of(audit.solutions, &TestAudit::Solution::survives);
  return is_sound ? kSuccess : kFailure;
}

}  // namespace

ExitStatus execute(const Audit& audit) {
  const std::string& json = audit.judging.json;
  if (!json.empty() && json != "-") require_writable(json);
  load_languages(audit.judging.languages, audit.against);
  ChosenProblem chosen(audit.judging, audit.programs);
  Report report{"", "audit"};
  const std::vector<WrongSolution> solutions = wrong_solutions(audit, chosen, report);
  clean_up_on_signals();
  Console console(json == "-" ? stderr : stdout);
  // What the folder for saving holds already is no test, unless it is among the tests.
  JudgingOptions options = audit.judging;
  options.plan.save_folder.clear();
  Plan plan = prepare(options, chosen, report, console);
  if (!plan.obstacle.empty()) throw InputError(plan.obstacle);
  CaseFiles tests;
  chosen.read_tests(audit.tests, plan.cases, tests);
  if (tests.cases.empty() && tests.invalid.empty())
    throw InputError("error.no-inputs", {{"folder", audit.tests}});
  std::ranges::move(tests.skipped, std::back_inserter(report.skipped));
  if (plan.cases.empty()) chosen.test_soundness(tests.cases, plan);
  report.doubts = chosen.problem().doubts();
  plan.save_folder = audit.judging.plan.save_folder;
  if (!plan.save_folder.empty()) require_folder(plan.save_folder);

  console.print(describe_start(report, console.style()));
  const TestAudit found = audit_tests(tests, solutions, chosen.problem(), plan);
  const bool are_built_in = audit.against.empty() && chosen.has_built_in_rules();
  console.print(describe_audit(found, are_built_in, console.style()));
  const InLocale words(audit.judging.translates_reports ? current_locale() : Locale::kEnglish);
  if (json == "-") std::cout << json_of_audit(report, found);
  if (json != "-" && !json.empty()) write_file(json, json_of_audit(report, found));
  return status_of_audit(found, report);
}

}  // namespace tiltjudge::cli

// `tiltjudge grade`
#include <fmt/format.h>

#include <set>

#include "harness/cli/commands.h"
#include "harness/cli/destinations.h"
#include "harness/cli/judging.h"
#include "harness/cli/solutions.h"
#include "harness/debugger/inspector.h"
#include "harness/problems/puzzle/puzzle.h"
#include "harness/report/gradebook.h"
#include "harness/report/json_report.h"
#include "harness/report/terminal/grades.h"
#include "harness/report/terminal/terminal.h"
#include "harness/run/languages/languages.h"
#include "harness/submissions/attachments.h"
#include "harness/support/display.h"
#include "harness/support/errors.h"
#include "harness/support/interrupt.h"
#include "harness/support/text.h"

namespace tiltjudge::cli {
namespace {

constexpr std::size_t kSeededInputs = 30;
constexpr std::size_t kLongestPageName = 200;

using classroom::ScoredGroup;

std::vector<ScoredGroup> groups_of_the_puzzle(const Plan& plan, const Problem& problem) {
  std::vector<ScoredGroup> groups;
  for (const auto& [id, points] : kCaseGroups) {
    ScoredGroup& group = groups.emplace_back(ScoredGroup{std::string(id), points});
    for (const NamedInput& input : plan.cases) {
      if (input.is_given || group_of(input) != id) continue;
      const std::string answer = problem.expected(input.text);
      group.cases.push_back(input);
      group.is_hopeless.push_back(trimmed(answer) == "-1" || trimmed(answer) == "0");
    }
  }
  return groups;
}

/// Saved counterexamples are left out, as they would change the score from run to run.
std::vector<ScoredGroup> groups_of_a_problem(const Plan& plan, const Problem& problem) {
  ScoredGroup group{"inputs", 100};
  std::ranges::copy_if(plan.cases, std::back_inserter(group.cases), [&](const NamedInput& input) {
    return plan.save_folder.empty() || !input.name.starts_with(plan.save_folder.native());
  });
  const Source source = problem.generated(
      {plan.seed, std::min<std::uint64_t>(kSeededInputs, plan.boards.value_or(kSeededInputs))});
  if (source.parts == 0 || problem.guessing() == Guessing::kUnasked) return {group};
  const auto seeded = source.part(0);
  for (std::size_t index = 0; index < seeded->size(); ++index) {
    if (problem.is_credible(seeded->text(index), true))
      group.cases.push_back({seeded->maker(index), seeded->text(index)});
  }
  return {group};
}

/// A broken problem ends the command, as a gradebook of zeros would mislead.
std::vector<ScoredGroup> scored_groups(const Plan& plan, const Problem& problem,
                                       const Report& report) {
  if (!plan.obstacle.empty()) throw InputError(plan.obstacle);
  return report.variant == kOtherProblem ? groups_of_a_problem(plan, problem)
                                         : groups_of_the_puzzle(plan, problem);
}

/// Writes pages that hold one student's row and nothing else of the class.
class FeedbackPages {
 public:
  FeedbackPages(const GradeClass& command, const Report& report)
      : command_(command), report_(report) {
    if (!command.feedback.empty()) require_folder(command.feedback);
  }

  void write(Result row) {
    if (command_.feedback.empty()) return;
    if (row.counterexample) row.counterexample->saved_as.clear();
    if (command_.withholds_lines) {
      row.suspects.clear();
      std::erase_if(row.warnings, [](const Warning& warning) { return warning.line > 0; });
    }
    Report page{"",           "feedback",    report_.variant, report_.problem, report_.reference,
                report_.seed, report_.strict};
    const std::string name = file_name_for(row.grade.value().student);
    page.results = {std::move(row)};
    write_file(fs::path(command_.feedback) / name, html_report(page));
  }

 private:
  /// One that Windows takes too, and that differs from the others in more than its case.
  std::string file_name_for(const std::string& student) {
    std::string stem = visible_line(student);
    while (stem.size() > kLongestPageName) stem = last_columns(stem, display_width(stem) - 2);
    std::ranges::replace_if(
        stem,
        [](char c) { return std::string_view("/\\:*?\"<>|").find(c) != std::string_view::npos; },
        '_');
    std::string name = stem;
    for (int copy = 2; !taken_.insert(lower_case(name)).second; ++copy)
      name = fmt::format("{} ({})", stem, copy);
    return name + ".html";
  }

  const GradeClass& command_;
  const Report& report_;
  std::set<std::string> taken_;
};

/// What an earlier run wrote into the class's folder is no student.
void drop_own_outputs(classroom::Roster& roster, const GradeClass& command) {
  const JudgingOptions& judging = command.judging;
  std::vector<fs::path> outputs;
  for (const std::string& path : {command.csv, command.feedback, judging.json, judging.junit,
                                  judging.html, judging.plan.save_folder.native()}) {
    if (!path.empty()) outputs.push_back(fs::weakly_canonical(fs::absolute(path)) / "");
  }
  const auto is_output = [&](const classroom::StudentFile& each) {
    const std::string path = fs::weakly_canonical(fs::absolute(each.file)) / "";
    return !run::dialect_by_extension(each.file) &&
           std::ranges::any_of(
               outputs, [&](const fs::path& output) { return path.starts_with(output.native()); });
  };
  std::erase_if(roster.students, [&](const classroom::Student& student) {
    return !student.files.empty() && std::ranges::all_of(student.files, is_output);
  });
}

std::vector<Submission> attempts_to_judge(const classroom::Grading& grading,
                                          const GradeClass& command) {
  const JudgingOptions& judging = command.judging;
  std::vector<Submission> attempts = grading.attempts();
  for (Submission& attempt : attempts) {
    refuse_to_overwrite(attempt.file, {command.csv, judging.json, judging.junit, judging.html});
    std::ranges::move(submissions::attachments_of(attempt.file, judging.also),
                      std::back_inserter(attempt.attachments));
  }
  return attempts;
}

}  // namespace

ExitStatus execute(const GradeClass& command) {
  JudgingOptions judging = settled_by(command.judging, command.path);
  load_languages(judging.languages, {command.path});
  run::validate(command.programs.settings);
  refuse_to_overwrite(command.path, {command.csv, judging.json, judging.junit, judging.html});
  const Destinations destinations(judging, command.csv);
  ChosenProblem chosen(judging, command.programs);
  clean_up_on_signals();
  const TempFolder unpacked;
  classroom::Roster roster = classroom::read_roster(command.path, unpacked.path());
  drop_own_outputs(roster, command);
  classroom::Grading grading(
      std::exchange(judging.plan.shard, {}).share_of(std::move(roster.students)), command.keep,
      judging.strict);
  const std::vector<Submission> attempts = attempts_to_judge(grading, command);

  Report report{"", "grade"};
  report.skipped = std::move(roster.skipped);
  report.planned = grading.students();
  Console console(destinations.takes_standard_output() ? stderr : stdout);
  Plan plan = prepare(judging, chosen, report, console);
  std::vector<ScoredGroup> groups = scored_groups(plan, chosen.problem(), report);
  for (const ScoredGroup& group : groups) plan.scored.push_back(group.cases);
  // Only the pages and the reports have room for suspect lines.
  const bool shows_lines = (!command.feedback.empty() && !command.withholds_lines) ||
                           !(judging.json + judging.junit + judging.html).empty();
  plan.finds_suspects = plan.finds_suspects && shows_lines;
  report.doubts = chosen.problem().doubts();
  console.print(describe_start(report, console.style()));

  FeedbackPages pages(command, report);
  std::size_t done = 0;
  console.count(done, report.planned);
  grading.start(std::move(groups), [&](const Result& row) {
    console.count(++done, report.planned);
    pages.write(row);
    // Even a run that is killed keeps its finished rows.
    if (!command.csv.empty() && command.csv != "-" && !fs::is_other(command.csv))
      write_file(command.csv, gradebook({.program = "", .command = "", .results = grading.rows()}));
  });
  ProgramOptions programs = chosen.for_solutions(command.programs);
  programs.make_inspector = debugger::make_inspector;
  judge_programs(attempts, programs, chosen.problem(), plan,
                 [&](const Result& result) { grading.add(result); });

  report.results = grading.rows();
  report.interrupted = report.results.size() < report.planned;
  console.print(describe_grades(report, console.style()));
  destinations.write(report, console);
  return report.interrupted ? kInterrupted : kSuccess;
}

}  // namespace tiltjudge::cli

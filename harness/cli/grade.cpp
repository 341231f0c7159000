// `tiltjudge grade`
#include "harness/classroom/roster/matching.h"
#include "harness/cli/commands.h"
#include "harness/cli/destinations.h"
#include "harness/cli/grade_pages.h"
#include "harness/cli/grade_problem.h"
#include "harness/cli/judging.h"
#include "harness/cli/solutions.h"
#include "harness/debugger/inspector.h"
#include "harness/report/gradebook.h"
#include "harness/report/terminal/grades.h"
#include "harness/report/terminal/terminal.h"
#include "harness/run/languages/languages.h"
#include "harness/support/errors.h"
#include "harness/support/interrupt.h"

namespace tiltjudge::cli {
namespace {

/// A log, which has no progress line, is told this often how far a step has come.
constexpr double kSecondsBetweenReports = 30;

/// Whether it is the roster, or what an earlier run wrote into the class's folder.
bool is_own_file(const fs::path& path, const GradeClass& command) {
  const JudgingOptions& judging = command.judging;
  std::error_code ignored;
  const auto is_at = [&](const fs::path& place, const fs::path& own) {
    return fs::equivalent(place, own, ignored);
  };
  if (fs::is_directory(fs::symlink_status(path, ignored))) {
    const fs::directory_iterator entries(path, ignored);
    const auto is_own = [&](const fs::path& entry) { return is_own_file(entry, command); };
    return entries == fs::directory_iterator()
               ? is_at(path, command.feedback) || is_at(path, judging.plan.save_folder)
               : std::all_of(begin(entries), end(entries), is_own);
  }
  const fs::path extension = path.extension();
  if (run::dialect_by_extension(path)) return false;
  return (extension == ".html" && is_at(path.parent_path(), command.feedback)) ||
         ((extension == ".in" || extension == ".ans") &&
          is_at(path.parent_path(), judging.plan.save_folder)) ||
         std::ranges::any_of(
             std::array{command.csv, command.roster, judging.json, judging.junit, judging.html},
             [&](const std::string& own) { return is_at(path, own); });
}

/// Says in `report` who was found, and who was not.
std::vector<classroom::Student> read_class(const GradeClass& command, classroom::Reading& reading,
                                           Report& report) {
  std::vector<classroom::Person> people;
  if (!command.roster.empty()) {
    classroom::Roster roster = classroom::read_roster(command.roster, command.score_column);
    report.classroom.roster = std::move(roster.sheet);
    people = std::move(roster.people);
  }
  for (const classroom::Person& person : people) {
    for (const std::string& name : person.names) reading.spelling.learn(name);
  }
  auto [students, skipped] = classroom::read_download(command.path, reading);
  if (people.empty()) {
    classroom::settle_names(students);
  } else {
    report.classroom.gaps = classroom::match(students, people);
  }
  report.classroom.forms = classroom::forms_among(students);
  report.skipped = std::move(skipped);
  return students;
}

classroom::KeptResults::Use use_of_results(const GradeClass& command) {
  using enum classroom::KeptResults::Use;
  // A kept result would save no counterexample.
  if (!command.judging.plan.save_folder.empty()) return kNone;
  return command.regrades ? kWrite : kReadAndWrite;
}

/// The two passes over a class, and what is written as they go.
class GradingRun {
 public:
  GradingRun(const GradeClass& command, classroom::Grading& grading, const FeedbackPages& pages,
             Report& report, Console& console)
      : command_(command), grading_(grading), pages_(pages), report_(report), console_(console) {}

  void judge(const classroom::Grading::Setting& setting) {
    grading_.judge(setting, [&](std::size_t done, std::size_t all) {
      if (done == 0) console_.print(describe_workload(all, grading_.programs() - all));
      show_progress(done, all);
      // Even a run that is killed keeps its finished rows.
      if (done > 0 || all < grading_.programs()) write_gradebook();
    });
    report_.results = grading_.rows();
  }

  void examine(const classroom::Grading::Setting& setting) {
    grading_.examine(setting, [&](std::size_t done, std::size_t all) {
      if (done == 0 && all > 0)
        console_.print(describe_search(all, writes_gradebook() ? command_.csv : ""));
      show_progress(done, all);
    });
  }

 private:
  bool writes_gradebook() const {
    return !command_.csv.empty() && command_.csv != "-" && !fs::is_other(command_.csv);
  }

  void write_gradebook() {
    report_.results = grading_.rows();
    if (writes_gradebook()) write_file(command_.csv, gradebook(report_));
  }

  void show_progress(std::size_t done, std::size_t all) {
    console_.count(done, all);
    if (!command_.feedback.empty())
      grading_.take_changed_rows([&](Result row) { pages_.write(std::move(row)); });
    if (console_.style().is_live || done == 0 || since_report_.seconds() < kSecondsBetweenReports)
      return;
    console_.print_count();
    since_report_ = {};
  }

  const GradeClass& command_;
  classroom::Grading& grading_;
  const FeedbackPages& pages_;
  Report& report_;
  Console& console_;
  Stopwatch since_report_;
};

}  // namespace

ExitStatus execute(const GradeClass& command) {
  JudgingOptions judging = settled_by(command.judging, command.path);
  const auto keep_safe = [&](const fs::path& input) {
    refuse_to_overwrite(input, {command.csv, judging.json, judging.junit, judging.html});
  };
  load_languages(judging.languages, {command.path});
  run::validate(command.programs.settings);
  keep_safe(command.path);
  for (const std::string& output : {command.csv, judging.json, judging.junit, judging.html}) {
    if (std::error_code ignored; fs::equivalent(output, command.roster, ignored))
      throw InputError("roster.overwritten", {{"file", output}});
  }
  const Destinations destinations(judging, command.csv);
  ChosenProblem chosen(judging, command.programs);
  clean_up_on_signals();

  // Students' files are read in forked processes, so this comes before any thread.
  const TempFolder unpacked;
  classroom::Reading reading{unpacked.path()};
  reading.is_own = [&](const fs::path& path) { return is_own_file(path, command); };
  Report report{"", "grade"};
  std::vector<classroom::Student> students = read_class(command, reading, report);
  const FeedbackPages pages(command, report, students);
  std::vector<std::string> names(students.size());
  std::ranges::transform(students, names.begin(), &classroom::Student::name);
  report.flags = flags_for(command.programs);
  describe_shard(judging, names, true, report);
  classroom::Grading grading(std::exchange(judging.plan.shard, {}).share_of(std::move(students)),
                             reading, command.keep, judging.also);
  std::ranges::for_each(grading.files(), keep_safe);
  report.planned = grading.students();

  Console console(destinations.takes_standard_output() ? stderr : stdout);
  console.print(describe_class(report, console.style()));
  Plan plan = prepare(judging, chosen, report, console);
  const std::vector<classroom::ScoredGroup> groups = scored_groups(plan, chosen, report);
  for (const classroom::ScoredGroup& group : groups) plan.scored.push_back(group.cases);
  report.doubts = chosen.problem().doubts();
  console.print(describe_start(report, console.style()));

  // Only the pages and the reports have room for more than a verdict and a mistake.
  const bool has_reports = !(judging.json + judging.junit + judging.html).empty();
  const bool shows_lines = has_reports || (!command.feedback.empty() && !command.withholds_lines);
  plan.finds_suspects = plan.finds_suspects && shows_lines;
  ProgramOptions programs = chosen.for_solutions(command.programs);
  programs.make_inspector = debugger::make_inspector;
  classroom::KeptResults kept(digest_of_problem(plan, chosen, report), plan, programs,
                              use_of_results(command));
  const classroom::Grading::Setting setting{chosen.problem(), plan, programs,
                                            groups,           kept, judging.strict};
  GradingRun run(command, grading, pages, report, console);
  run.judge(setting);
  if (!interrupted() && (has_reports || !command.feedback.empty())) {
    destinations.write_draft(report);
    run.examine(setting);
  }

  report.results = grading.rows();
  report.interrupted = interrupted();
  console.print(describe_grades(report, console.style()));
  destinations.write(report, console);
  return report.interrupted ? kInterrupted : kSuccess;
}

}  // namespace tiltjudge::cli

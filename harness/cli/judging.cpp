#include "harness/cli/judging.h"

#include <fmt/format.h>

#include <csignal>

#include "harness/cli/destinations.h"
#include "harness/problems/puzzle/boards.h"
#include "harness/report/terminal/console.h"
#include "harness/report/terminal/narrator.h"
#include "harness/run/build/digest.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/interrupt.h"
#include "harness/support/packing.h"

namespace tiltjudge::cli {
namespace {

/// Of more solutions, a terminal gets only the table.
constexpr std::size_t kMostInDetail = 3;

/// Saved counterexamples, then the user's cases.
CaseFiles gather_cases(const JudgingOptions& options, ChosenProblem& chosen) {
  const Plan& plan = options.plan;
  CaseFiles files;
  if (!plan.save_folder.empty() && fs::is_directory(plan.save_folder))
    chosen.read_cases(plan.save_folder, files);
  for (const std::string& path : options.case_folders) {
    const std::size_t before = files.cases.size();
    chosen.read_cases(path, files);
    require_valid(files);
    if (files.cases.size() == before) throw InputError("error.no-inputs", {{"folder", path}});
  }
  require_valid(files);
  return files;
}

void fill_in(Report& report, const JudgingOptions& options) {
  const Plan& plan = options.plan;
  report.program = options.program;
  report.seed = plan.seed;
  report.strict = options.strict;
  report.exhaustive = options.exhaustive.has_value();
  const auto add = [&](const char* flag, const std::string& value) {
    report.flags.insert(report.flags.end(), {flag, value});
  };
  if (options.exhaustive) add("--exhaustive", std::to_string(*options.exhaustive));
  if (plan.shard.count > 1)
    add("--shard", fmt::format("{}/{}", plan.shard.index + 1, plan.shard.count));
  for (const std::string& folder : options.case_folders) add("--cases", folder);
  for (const std::string& path : options.also) add("--also", path);
  if (plan.most_slowdown) add("--max-slowdown", fmt::to_string(*plan.most_slowdown));
  if (!options.languages.empty()) add("--languages", options.languages);
  if (!plan.save_folder.empty()) add("--save", plan.save_folder);
}

}  // namespace

ExitStatus status_of(const Report& report) {
  ExitStatus status = report.interrupted ? kInterrupted : kSuccess;
  // A folder that could not be listed may hold a wrong solution, so a gate must not pass.
  if (std::ranges::any_of(report.skipped, &FileNote::may_hide_solutions))
    status = std::max(status, kBadInput);
  for (const Result& result : report.results) {
    if (result.fails(report.strict)) status = std::max(status, kFailure);
    if (result.obstacle == Obstacle::kInput) status = std::max(status, kBadInput);
    if (result.obstacle == Obstacle::kHarness) status = std::max(status, kHarnessFault);
  }
  return status;
}

void describe_shard(const JudgingOptions& options, const std::vector<std::string>& solutions,
                    bool shares_solutions, Report& report) {
  const Plan& plan = options.plan;
  if (!plan.shard.is_given) return;
  // Jobs may keep their counterexamples, and a checkout of problems, in different places.
  ProblemOptions problem = options.problem;
  problem.checkout.clear();
  const std::string run =
      packed(report.command, report.flags, solutions, plan.shard.count, plan.seed, plan.boards,
             plan.seconds, plan.most_slowdown, options.variant, options.variant_is_automatic,
             problem, options.also, options.exhaustive, options.case_folders, options.strict);
  report.shard = {plan.shard.index, plan.shard.count, run::sha256(run), solutions.size(),
                  shares_solutions};
}

std::vector<std::string> flags_for(const ProgramOptions& options) {
  const run::Settings& settings = options.settings;
  std::vector<std::string> flags;
  const auto add = [&](const char* flag, const std::string& value) {
    flags.insert(flags.end(), {flag, value});
  };
  if (!settings.language.empty()) add("--lang", settings.language);
  if (!settings.input_file.empty()) add("--input-file", settings.input_file);
  if (settings.time_limit) add("--time-limit", fmt::to_string(*settings.time_limit));
  if (settings.memory_limit) add("--memory-limit", fmt::to_string(*settings.memory_limit));
  if (options.cold) flags.emplace_back("--cold");
  if (!settings.sandbox) flags.emplace_back("--no-sandbox");
  return flags;
}

Plan prepare(const JudgingOptions& options, ChosenProblem& chosen, Report& report,
             Console& console) {
  chosen.describe(report);
  fill_in(report, options);
  Plan plan = options.plan;
  plan.on_progress = [&](const Progress& progress) { console.show(progress); };
  if (!chosen.has_built_in_rules()) plan.on_progress({.name = report.reference});
  const auto holds = [&](const std::function<void()>& step) {
    try {
      step();
    } catch (const InputError& error) {
      plan.obstacle = error.message();
    }
    return plan.obstacle.empty();
  };
  std::vector<NamedInput> own;
  if (!holds([&] { own = chosen.prepare(plan.jobs); })) return plan;
  CaseFiles files = gather_cases(options, chosen);
  if (!plan.save_folder.empty()) require_folder(plan.save_folder);
  report.bad_cases = std::move(files.bad);
  std::ranges::move(files.skipped, std::back_inserter(report.skipped));
  std::ranges::move(files.cases, std::back_inserter(plan.cases));
  if (!options.exhaustive) std::ranges::move(own, std::back_inserter(plan.cases));
  holds([&] { chosen.test_soundness(plan.cases, plan); });
  report.assumed = chosen.assumptions();
  return plan;
}

void clean_up_on_signals() {
  catch_interrupts();
  std::signal(SIGPIPE, SIG_IGN);
}

ExitStatus judge_and_report(const JudgingOptions& options, ChosenProblem& chosen, Report& report,
                            const Judge& judge) {
  const Destinations destinations(options);
  clean_up_on_signals();
  Console console(destinations.takes_standard_output() ? stderr : stdout);
  Plan plan = prepare(options, chosen, report, console);
  if (options.exhaustive)
    plan.exhaustive = all_boards(*options.exhaustive, options.variant, plan.shard);
  const Depth depth = options.shows_details ? Depth::kDetails : Depth::kScreen;
  const std::string start =
      describe_start(report, console.style(), report.planned > 1 ? Depth::kDetails : depth);
  console.print(start);
  Narrator only(report, console.style(), depth, lines_in(start));
  if (report.planned == 1)
    plan.on_stage = [&](const Result& result, Stage stage) {
      console.print(only.tell(result, stage));
    };
  const Style& style = console.style();
  report.is_brief = report.command == "check" && report.planned > kMostInDetail &&
                    style.is_terminal && !options.shows_details;
  std::size_t done = 0;
  console.count(done, report.planned);
  report.results = judge(chosen.problem(), plan, [&](const Result& result) {
    console.count(++done, report.planned);
    if (cancelled() || (report.is_brief && style.is_live)) return;
    console.print(report.planned == 1 ? only.tell(result, Stage::kAll)
                  : report.is_brief   ? describe_headline(report, result, style, depth)
                                      : describe_result(report, result, style, depth));
  });
  report.interrupted = interrupted();
  if (cancelled()) return kInterrupted;
  console.print(describe_end(report, console.style()));
  destinations.write(report, console);
  return status_of(report);
}

}  // namespace tiltjudge::cli

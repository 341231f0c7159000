// `tiltjudge check`
#include <unistd.h>

#include <thread>
#include <utility>

#include "harness/cli/commands.h"
#include "harness/cli/judging.h"
#include "harness/cli/solutions.h"
#include "harness/debugger/inspector.h"
#include "harness/problems/puzzle/answers.h"
#include "harness/problems/puzzle/puzzle.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/run/build/digest.h"
#include "harness/run/languages/languages.h"
#include "harness/submissions/attachments.h"
#include "harness/submissions/finding.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/interrupt.h"
#include "harness/support/text.h"

namespace tiltjudge::cli {
namespace {

/// Files are polled, since the Windows drives of WSL send no notice of a change.
constexpr auto kBetweenLooks = std::chrono::milliseconds(100);

const Problem& puzzle_of(Variant variant) {
  static const std::array puzzles{marble_puzzle(Variant::kCount), marble_puzzle(Variant::kPossible),
                                  marble_puzzle(Variant::kPath),
                                  marble_puzzle(Variant::kUnbounded)};
  return *puzzles.at(static_cast<int>(variant));
}

/// Gives each its variant, and skips those of other problems.
void sort_by_number(std::vector<Submission>& all, const std::vector<std::string>& paths,
                    Report& report) {
  std::vector<Submission> kept;
  for (Submission& each : all) {
    const auto given = std::ranges::find_if(
        paths, [&](const std::string& path) { return each.file.native().starts_with(path); });
    const std::string number =
        problem_number(each.file, given == paths.end() ? each.file : fs::path(*given));
    if (const std::optional<Variant> variant = variant_numbered(number)) {
      each.problem = &puzzle_of(*variant);
      each.variant = name_of(*variant);
      kept.push_back(std::move(each));
    } else {
      report.skipped.push_back(
          {each.name, Message("skipped.other-problem", {{"problem", number}})});
    }
  }
  all = std::move(kept);
  if (all.empty())
    throw InputError(Message("grade.nothing-usable", {{"file", report.skipped.back().file},
                                                      {"why", report.skipped.back().message}}));
}

/// Of their names and sources. An executable is built anew in each job of a matrix, and may differ.
std::vector<std::string> digests_of(const std::vector<Submission>& all) {
  std::vector<std::string> digests;
  for (const Submission& each : all) {
    std::string text = each.name + each.text.value_or("");
    if (!each.text && run::dialect_by_extension(each.file) &&
        access(each.file.c_str(), R_OK) == 0 && fs::is_regular_file(each.file))
      text += read_file(each.file);
    for (const run::Companion& companion : each.companions) text += companion.bytes;
    digests.push_back(run::sha256(text));
  }
  return digests;
}

ExitStatus check_once(const Check& check, JudgingOptions judging, Report& report) {
  report = {"", "check"};
  std::vector<Submission> all = submissions::find_submissions(
      check.paths, {check.programs.settings.language, judging.also}, report.skipped);
  if (judging.variant_is_automatic) sort_by_number(all, check.paths, report);
  judging.problem.solver = check.paths.front();
  for (Submission& each : all) {
    refuse_to_overwrite(each.file, {judging.json, judging.junit, judging.html});
    add_includes(each, judging.problem);
  }
  // Shards of one file split its boards; shards of a folder or a list split the solutions.
  const bool shares_solutions = check.paths.size() > 1 || fs::is_directory(check.paths.front());
  report.flags = flags_for(check.programs);
  if (judging.plan.shard.is_given)
    describe_shard(judging, digests_of(all), shares_solutions, report);
  if (shares_solutions) {
    all = std::exchange(judging.plan.shard, {}).share_of(std::move(all));
    if (all.empty()) throw InputError("error.empty-shard");
  }
  ChosenProblem chosen(judging, check.programs);
  ProgramOptions programs = chosen.for_solutions(check.programs);
  programs.make_inspector = debugger::make_inspector;
  report.planned = all.size();
  return judge_and_report(judging, chosen, report,
                          [&](const Problem& problem, const Plan& plan, const OnResult& on_result) {
                            return judge_programs(all, programs, problem, plan, on_result);
                          });
}

/// Changes whenever a file of the solution is saved. Empty while one is missing.
std::vector<std::pair<fs::file_time_type, std::uintmax_t>> stamps_of(const Check& check) try {
  const fs::path source = check.paths.front();
  std::vector stamps{std::pair(fs::last_write_time(source), fs::file_size(source))};
  for (const Attachment& each : submissions::attachments_of(source, check.judging.also))
    stamps.emplace_back(fs::last_write_time(each.file), fs::file_size(each.file));
  Submission included{source, source};
  add_includes(included, check.judging.problem);
  for (const run::Companion& each : included.companions)
    stamps.emplace_back(fs::file_time_type(), std::hash<std::string>()(each.bytes));
  return stamps;
} catch (const std::runtime_error&) {
  return {};
}

using Stamps = decltype(stamps_of(Check()));

/// An editor may write in several steps, so the files must also have come to rest. False if
/// `is_over` first.
bool wait_for_save(const Check& check, const Stamps& judged, const std::function<bool()>& is_over) {
  for (Stamps last = judged; !is_over();) {
    std::this_thread::sleep_for(kBetweenLooks);
    const Stamps now = stamps_of(check);
    if (!now.empty() && now != judged && now == last) return true;
    last = now;
  }
  return false;
}

/// False if a save cut it short.
bool check_until_saved(const Check& check, const JudgingOptions& judging, const Stamps& stamps,
                       Report& report) {
  {
    const std::jthread watcher([&](const std::stop_token& token) {
      if (wait_for_save(check, stamps, [&] { return token.stop_requested(); })) cancel();
    });
    try {
      check_once(check, judging, report);
    } catch (const Interrupted&) {
      if (!cancelled()) throw;
    }
  }
  const bool was_saved = cancelled();
  resume();
  return !was_saved;
}

std::vector<std::string> code_of(const std::vector<Suspect>& suspects) {
  std::vector<std::string> lines;
  lines.reserve(suspects.size());
  for (const Suspect& each : suspects)
    lines.emplace_back(trimmed(each.code.at(each.line - each.first_line)));
  return lines;
}

ExitStatus watch(const Check& check) {
  const std::string& path = check.paths.front();
  if (check.paths.size() > 1 || path == "-" || fs::is_directory(path))
    throw InputError("error.watch-one-file");
  JudgingOptions judging = check.judging;
  std::vector<NamedInput>& last = judging.plan.cases;
  while (!interrupted()) {
    const Stamps stamps = stamps_of(check);
    Report report;
    const bool has_ended = check_until_saved(check, judging, stamps, report);
    if (interrupted()) break;
    const Result result = report.results.empty() ? Result() : report.results.back();
    const auto& example = result.counterexample;
    const bool is_fixed = !last.empty() && (example ? example->origin != last[0].name
                                                    : result.verdict == Verdict::kAccepted);
    if (example && example->input_bytes <= kKeptInput)
      last = {{say("watch.last"), example->failure.input, true}};
    if (!result.suspects.empty()) judging.plan.former_suspects = code_of(result.suspects);
    Console(stderr).print('\n' + (is_fixed && has_ended ? say("watch.fixed") + '\n' : "") +
                          say(has_ended ? "watch.waiting" : "watch.saved", {{"file", path}}) +
                          "\n\n");
    if (has_ended) wait_for_save(check, stamps, interrupted);
  }
  return kInterrupted;
}

}  // namespace

ExitStatus execute(const Check& check) {
  load_languages(check.judging.languages, check.paths);
  run::validate(check.programs.settings);
  if (check.watches) return watch(check);
  Report report;
  return check_once(check, check.judging, report);
}

}  // namespace tiltjudge::cli

// `tiltjudge check`
#include <utility>

#include "harness/cli/commands.h"
#include "harness/cli/judging.h"
#include "harness/debug/inspector.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"

namespace tiltjudge::cli {
namespace {

void refuse_to_overwrite(const std::vector<fs::path>& sources, const JudgingOptions& options) {
  for (const std::string& report : {options.json, options.junit, options.html}) {
    for (const fs::path& source : sources) {
      std::error_code ignored;
      if (fs::equivalent(report, source, ignored))
        throw InputError("a report would overwrite the solution " + report);
    }
  }
}

}  // namespace

ExitStatus execute(const Check& check) {
  run::validate(check.programs.settings);
  Report report{"", "check"};
  std::vector<fs::path> sources = find_solutions(check.paths, report.skipped);
  refuse_to_overwrite(sources, check.judging);
  JudgingOptions judging = check.judging;
  // Shards of one file split its boards; shards of a folder or a list split the solutions.
  if (check.paths.size() > 1 || fs::is_directory(check.paths.front())) {
    sources = std::exchange(judging.plan.shard, {}).share_of(std::move(sources));
    if (sources.empty())
      throw InputError("this shard has no solution: there are more shards than solutions");
  }
  ChosenProblem chosen(judging, check.programs);
  ProgramOptions programs = chosen.for_solutions(check.programs);
  programs.make_inspector = debug::make_inspector;
  report.flags = flags_for(check.programs);
  report.planned = sources.size();
  return judge_and_report(judging, chosen, report,
                          [&](const Problem& problem, const Plan& plan, const OnResult& on_result) {
                            return judge_programs(sources, programs, problem, plan, on_result);
                          });
}

}  // namespace tiltjudge::cli

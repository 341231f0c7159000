// What the commands do before and after the judge: cases, reports and the exit status.
#pragma once

#include "harness/cli/chosen_problem.h"
#include "harness/report/terminal/console.h"

namespace tiltjudge::cli {

using Judge = std::function<std::vector<Result>(const Problem&, const Plan&, const OnResult&)>;

/// The words that repeat `options`.
std::vector<std::string> flags_for(const ProgramOptions& options);

/// Says in `report` which shard it is, if `options` name one. `solutions` has a text for each in
/// the whole run, which tells it from any other.
void describe_shard(const JudgingOptions& options, const std::vector<std::string>& solutions,
                    bool shares_solutions, Report& report);

/// The exit status of `check` and `diff`.
ExitStatus status_of(const Report& report);

/// Neither Ctrl-C nor a reader that goes away ends the process on the spot any more.
void clean_up_on_signals();

/// The plan of `options`, with the problem built and the cases read. Fills in how `report` is
/// repeated, and the bad cases. `console` must outlive the plan.
Plan prepare(const JudgingOptions& options, ChosenProblem& chosen, Report& report,
             Console& console);

/// `report` comes with its command, the number planned and the command's own flags, and
/// gets the results.
ExitStatus judge_and_report(const JudgingOptions& options, ChosenProblem& chosen, Report& report,
                            const Judge& judge);

}  // namespace tiltjudge::cli

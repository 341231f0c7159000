// What the commands do before and after the judge: cases, reports and the exit status.
#pragma once

#include "harness/cli/options.h"
#include "harness/report/report.h"

namespace tiltjudge::cli {

using Judge = std::function<std::vector<Result>(const Problem&, const Plan&, const OnResult&)>;

/// The words that repeat `options`.
std::vector<std::string> flags_for(const ProgramOptions& options);

/// The plan of `options` with its cases read. Fills in how `report` is repeated, and the bad cases.
Plan prepare(const JudgingOptions& options, Report& report);

/// `report` comes with its command, the number planned and the command's own flags.
ExitStatus judge_and_report(const JudgingOptions& options, Report report, const Judge& judge);

}  // namespace tiltjudge::cli

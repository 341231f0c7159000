// `tiltjudge merge`
#include "harness/cli/commands.h"
#include "harness/cli/destinations.h"
#include "harness/cli/judging.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/report/shards/merging.h"
#include "harness/report/shards/stored.h"
#include "harness/report/terminal/grades.h"
#include "harness/report/terminal/narrator.h"
#include "harness/support/errors.h"

namespace tiltjudge::cli {
namespace {

constexpr std::size_t kLargestReport = 1 << 30;

std::string describe_merged(const Report& report, const Style& style, Depth depth) {
  std::string text = describe_start(report, style);
  if (report.command == "grade") return text + describe_grades(report, style);
  for (const Result& result : report.results) text += describe_result(report, result, style, depth);
  return text + describe_end(report, style);
}

}  // namespace

ExitStatus execute(const Merge& merge) {
  const JudgingOptions& judging = merge.judging;
  const Destinations destinations(judging, merge.csv);
  std::vector<ShardReport> shards;
  for (const std::string& file : merge.reports) {
    for (const std::string& output : {merge.csv, judging.json, judging.junit, judging.html}) {
      if (std::error_code ignored; fs::equivalent(output, file, ignored))
        throw InputError("merge.overwritten", {{"file", file}});
    }
    shards.push_back({file, report_of_shard(read_small_file(file, kLargestReport), file)});
  }
  Report report = merged(std::move(shards));
  const bool is_a_class = report.command == "grade";
  if (!is_a_class && !merge.csv.empty()) throw InputError("merge.no-class");
  if (is_a_class) classroom::mark_identical(report.results);
  if (report.variant == kOtherProblem) speak_of_inputs();
  Console console(destinations.takes_standard_output() ? stderr : stdout);
  console.print(describe_merged(report, console.style(),
                                judging.shows_details ? Depth::kDetails : Depth::kScreen));
  destinations.write(report, console);
  return !is_a_class ? status_of(report) : report.interrupted ? kInterrupted : kSuccess;
}

}  // namespace tiltjudge::cli

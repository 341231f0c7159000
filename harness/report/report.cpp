#include "harness/report/report.h"

#include <fmt/core.h>

#include <map>
#include <utility>

#include "harness/judge/answers.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

std::string brief(std::string_view text) {
  return text.empty() ? "nothing" : visible_line(excerpt(text, 2, 60));
}

}  // namespace

std::string reproduce_command(const Report& report, const Result& result) {
  const std::string name = result.name.starts_with('-') ? "./" + result.name : result.name;
  std::string command =
      fmt::format("{} {} {}", shell_quoted(report.program), report.command, shell_quoted(name));
  if (report.variant != Variant::kCount)
    command += fmt::format(" --variant {}", name_of(report.variant));
  command += fmt::format(" --seed {}", report.seed);
  if (!report.exhaustive) {
    command += fmt::format(" --boards {}",
                           result.counterexample ? result.counterexample->boards_to_repeat : 0);
  }
  for (const std::string& flag : report.flags) command += ' ' + shell_quoted(flag);
  return command;
}

std::string summary_of(const Result& result) {
  const std::string_view words = names_of(result.verdict).words;
  if (result.verdict == Verdict::kAccepted)
    return fmt::format("{} on {}", words, counted(result.boards, "board"));
  if (result.verdict == Verdict::kCompileError) return std::string(words);
  if (!result.counterexample)
    return fmt::format("{}: {}", words, visible_line(excerpt(result.message, 1, 300)));
  const Failure& failure = result.counterexample->failure;
  if (result.verdict != Verdict::kWrongAnswer)
    return fmt::format("{}: {}", words, visible_line(failure.cause));
  return fmt::format("{}: expected {}, got {}", words,
                     brief(trimmed(result.counterexample->expected)),
                     brief(trimmed(failure.output)));
}

std::string totals_of(const Report& report) {
  std::map<Verdict, std::size_t> counts;
  std::size_t warned = 0;
  for (const Result& result : report.results) {
    ++counts[result.verdict];
    if (!result.warnings.empty()) ++warned;
  }
  std::string totals = counted(report.planned, report.command == "diff" ? "solver" : "solution");
  const char* separator = ": ";
  const auto add = [&](std::size_t count, std::string_view what) {
    if (count > 0) totals += fmt::format("{}{} {}", std::exchange(separator, ", "), count, what);
  };
  for (const auto& [verdict, count] : counts) add(count, names_of(verdict).code);
  add(report.planned - report.results.size(), "not begun");
  separator = "; ";
  add(warned, report.strict ? "with warnings, which fail under --strict" : "with warnings");
  return totals;
}

}  // namespace tiltjudge

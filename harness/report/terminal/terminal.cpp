#include "harness/report/terminal/terminal.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/labels.h"
#include "harness/report/terminal/table.h"
#include "harness/support/display.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kMostSkippedListed = 40;
constexpr std::size_t kMostAssumedLines = 40;
constexpr int kMostAssumedLinesOfAScreen = 2;

Ink ink_of(const Report& report, const Result& result) {
  if (result.fails(report.strict)) return Ink::kRed;
  return result.verdict == Verdict::kAccepted ? Ink::kGreen : Ink::kYellow;
}

std::string describe_assumptions(const Assumptions& assumed, const Style& style, Depth depth) {
  std::string misfits = describe_notes("label.note", assumed.misfits, style);
  if (assumed.shape.empty() || !assumed.is_asked) return misfits;
  if (depth == Depth::kScreen) {
    std::vector<std::string_view> rules = split_lines(assumed.shape);
    std::erase(rules, "");
    const std::string shape = visible_line(fmt::format("{}", fmt::join(rules, "; ")));
    return first_lines(wrapped(label_of("label.assumed"), shape, style.width),
                       kMostAssumedLinesOfAScreen);
  }
  return wrapped("", say("inferred.assumed", {{"samples", assumed.samples}}), style.width) +
         behind_bar(replaced(assumed.shape, "\n\n", "\n"), kMostAssumedLines) + '\n';
}

}  // namespace

std::string cpu_time(const Usage& usage) {
  return fmt::format("{:.0f} ms", usage.cpu_seconds * 1000);
}

std::string memory_used(const Usage& usage) {
  return fmt::format("{:.1f} MB", usage.peak_kb / 1024.0);
}

Message words_of(const Warning& warning) {
  return {"at-place", {{"place", title_of("warning", warning.kind)}, {"what", warning.message}}};
}

std::string describe_warning(const Warning& warning, const Style& style) {
  const std::string label = label_of("label.warning");
  const std::string text = style.paint(Ink::kYellow, label) +
                           remark("label.warning", words_of(warning), style).substr(label.size());
  return warning.input ? text + say("label.on-board") + "\n\n" + shown_input(*warning.input) + '\n'
                       : text;
}

std::string describe_notes(const char* label, std::span<const FileNote> notes, const Style& style) {
  std::string text;
  for (const auto& [file, message, hides] : notes) {
    text += fmt::format("{} {}: {}\n", style.paint(Ink::kYellow, say(label)),
                        visible_line(excerpt(file, 1, 200)), visible_line(words_for(message)));
  }
  return text;
}

std::string describe_start(const Report& report, const Style& style, Depth depth) {
  const std::string settings = say(!report.problem.empty()    ? "start.problem"
                                   : report.reference.empty() ? "start"
                                                              : "start.reference",
                                   {{"variant", report.variant},
                                    {"problem", report.problem},
                                    {"reference", report.reference},
                                    {"seed", std::to_string(report.seed)}});
  // Those that fail the run come first, so that they are never among the unlisted.
  std::vector<FileNote> skipped = report.skipped;
  std::stable_partition(skipped.begin(), skipped.end(), std::mem_fn(&FileNote::may_hide_solutions));
  if (style.is_terminal) skipped.resize(std::min(skipped.size(), kMostSkippedListed));
  const std::size_t unlisted = report.skipped.size() - skipped.size();
  std::string doubts;
  for (const Message& doubt : report.doubts)
    doubts += describe_warning({std::string(kWeakEvidence), doubt}, style);
  return (depth == Depth::kDetails ? style.paint(Ink::kFaint, settings) + '\n' : "") +
         describe_assumptions(report.assumed, style, depth) + doubts +
         describe_notes("label.bad-case", report.bad_cases, style) +
         describe_notes("label.skipped", skipped, style) +
         (unlisted == 0 ? "" : say("list.more", {{"count", unlisted}}) + '\n');
}

std::string describe_headline(const Report& report, const Result& result, const Style& style,
                              Depth depth) {
  const bool is_accepted = result.verdict == Verdict::kAccepted;
  std::string what = is_accepted ? summary_of(result) : words_for(result.verdict);
  Messages how;
  if (depth == Depth::kDetails) {
    if (result.counterexample)
      what = say("summary.on-board", {{"verdict", what}, {"board", result.runs.boards}});
    how = {verbatim(result.identity.language), verbatim(title_of("mode", result.runs.mode)),
           verbatim(fmt::format("{:.1f} s", result.seconds))};
  } else if (is_accepted && report.planned == 1 && result.evidence.is_fuzzed) {
    how = {{"label.seed", {{"seed", std::to_string(report.seed)}}}};
  }
  const std::string code = std::string(code_of(result.verdict)) + ' ';
  const std::string aside = how.empty() ? "" : " (" + say("list", {{"items", how}}) + ')';
  const std::string name = visible_line(result.name);
  const bool fits = display_width(code + name + ": " + what + aside) <= style.width;
  const std::string start = style.paint(ink_of(report, result), code_of(result.verdict)) + ' ';
  if (!fits && depth == Depth::kScreen) {
    const int room = style.width - display_width(code) - 1;
    const std::string end =
        display_width(name) > room ? "..." + last_columns(name, room - 3) : name;
    return start + style.paint(Ink::kBold, end) + ":\n" +
           wrapped(padded("", display_width(code)), what + aside, style.width);
  }
  return start + style.paint(Ink::kBold, name) + ": " + what +
         (aside.empty() ? "" : style.paint(Ink::kFaint, aside)) + '\n';
}

std::string remark_on(const Report& report, const Result& result) {
  if (!result.diagnosis.mistake.empty()) return name_of_mistake(result.diagnosis);
  if (result.verdict == Verdict::kAccepted) {
    if (!result.warnings.empty())
      return say("remark.titled-warning", {{"warning", result.warnings[0].kind}});
    if (!result.runs.near_limits.empty())
      return say("near-remark." + result.runs.near_limits[0].kind);
    if (!result.evidence.is_fuzzed || result.evidence.is_inferred) return summary_of(result);
    return result.runs.comparison
               ? say("remark.ratio", {{"ratio", result.runs.comparison->ratio()}})
               : "";
  }
  if (result.verdict == Verdict::kWrongAnswer)
    return report.has_built_in_rules() ? say("remark.unknown") : "";
  const std::string why =
      words_for(result.counterexample ? result.counterexample->failure.cause : result.message);
  std::string line = first_error_in(why);
  constexpr int kLongest = 60;
  if (display_width(line) > kLongest) line = line.substr(0, line.find("; "));
  return display_width(line) > kLongest ? words_for(result.verdict) : visible_line(line);
}

std::string describe_end(const Report& report, const Style& style) {
  std::string text;
  if (report.planned > 1) {
    Table table{{{say("column.verdict")},
                 {say("column.name")},
                 {say("column.language")},
                 {say("column.boards"), true},
                 {say("column.cpu"), true},
                 {say("column.memory"), true},
                 {say("column.remark")}}};
    for (const Result& result : report.results) {
      const bool measured = result.runs.worst && result.verdict == Verdict::kAccepted;
      const std::uint64_t inputs =
          report.variant == kOtherProblem ? result.evidence.distinct : result.runs.boards;
      table.rows.push_back(
          {{std::string(code_of(result.verdict)), visible_line(result.name),
            result.identity.language, with_commas(inputs),
            measured ? cpu_time(*result.runs.worst) : "",
            measured ? memory_used(*result.runs.worst) : "", remark_on(report, result)},
           ink_of(report, result)});
    }
    text = draw_table(table, style) + '\n' + totals_of(report) + '\n';
    if (report.is_brief) text += say("end.details") + '\n';
  }
  return report.interrupted ? text + say("end.interrupted") + '\n' : text;
}

}  // namespace tiltjudge

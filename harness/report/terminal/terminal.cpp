#include "harness/report/terminal/terminal.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/labels.h"
#include "harness/report/terminal/replay_art.h"
#include "harness/report/terminal/table.h"
#include "harness/support/display.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kMostSkippedListed = 40;
constexpr std::size_t kMostAssumedLines = 40;

Ink ink_of(const Report& report, const Result& result) {
  if (result.fails(report.strict)) return Ink::kRed;
  return result.verdict == Verdict::kAccepted ? Ink::kGreen : Ink::kYellow;
}

/// A finding, wrapped so that no line starts with a solution's words.
std::string wrapped_finding(std::string_view first, const Message& finding, const Style& style) {
  return wrapped(first, visible_line(words_for(finding)), style.width, quotes_a_stranger(finding));
}

std::string indented_label(const char* label) { return "  " + padded(say(label), kLabelWidth - 1); }

std::string cpu_time(const Usage& usage) {
  return fmt::format("{:.0f} ms", usage.cpu_seconds * 1000);
}

std::string memory(const Usage& usage) { return fmt::format("{:.1f} MB", usage.peak_kb / 1024.0); }

std::string headline(const Report& report, const Result& result, const Style& style) {
  std::string what = words_for(result.verdict);
  if (result.verdict == Verdict::kAccepted) what = summary_of(result);
  if (result.counterexample)
    what = say("summary.on-board", {{"verdict", what}, {"board", result.runs.boards}});
  std::string how;
  for (const std::string& part : {result.identity.language, result.runs.mode})
    how += part.empty() ? "" : part + ", ";
  return fmt::format("{} {}: {} {}\n", style.paint(ink_of(report, result), code_of(result.verdict)),
                     style.paint(Ink::kBold, visible_line(result.name)), what,
                     style.paint(Ink::kFaint, fmt::format("({}{:.1f} s)", how, result.seconds)));
}

std::string describe_coverage(const Report& report, const Coverage& coverage, const Style& style) {
  Messages items;
  if (report.exhaustive) {
    for (const auto& [label, boards] : coverage.answers) {
      items.push_back(verbatim(fmt::format("{}={}", label, boards)));
    }
    return wrapped(indented_label("label.answers"), say("list", {{"items", items}}), style.width);
  }
  std::size_t covered = 0;
  std::size_t total = 0;
  for (const Coverage::Group& group : coverage.groups) {
    items.push_back({"coverage.group",
                     {{"name", group.name}, {"covered", group.covered}, {"total", group.total}}});
    covered += group.covered;
    total += group.total;
  }
  return wrapped(indented_label("label.covered"),
                 say(report.planned == 1 ? "coverage.by-group" : "coverage.in-all",
                     {{"covered", covered}, {"total", total}, {"groups", items}}),
                 style.width);
}

std::string describe_acceptance(const Report& report, const Result& result, const Style& style) {
  std::string text;
  if (result.runs.worst) {
    text = indented_label("label.worst") +
           say("usage", {{"cpu", cpu_time(*result.runs.worst)},
                         {"memory", memory(*result.runs.worst)},
                         {"cold", result.runs.cold_boards}}) +
           '\n';
  }
  if (report.has_built_in_rules())
    text += describe_coverage(report, result.evidence.coverage, style);
  if (const auto& comparison = result.runs.comparison) {
    text += wrapped_finding(indented_label("label.time"), words_of(*comparison), style) + '\n' +
            shown_input(comparison->worst_input) + '\n';
  }
  for (const NearLimit& near : result.runs.near_limits) {
    text += wrapped_finding(say("label.note") + ' ', near.message, style) + say("label.on-board") +
            "\n\n" + shown_input(near.input) + '\n';
  }
  return text;
}

std::string provenance(const Counterexample& example) {
  const char* source = !example.origin.empty() ? "case" : example.maker.empty() ? "fuzzed" : "made";
  return say(fmt::format("provenance.{}{}{}", source, example.is_shrunk ? "-shrunk" : "",
                         example.minimal ? "" : "-unfinished"),
             {{"case", example.origin}, {"maker", example.maker}, {"size", example.found_size}});
}

std::string describe_answers(const Counterexample& example, const Style& style) {
  const Failure& failure = example.failure;
  std::string text = labelled("label.expected",
                              example.is_answered ? example.expected : say("inferred.no-answer")) +
                     labelled("label.actual", failure.output);
  if (!failure.cause.empty()) {
    text += wrapped_finding(padded(say("label.cause"), kLabelWidth), failure.cause, style);
  }
  if (!trimmed(failure.errors).empty())
    text += labelled("label.stderr", replaced(failure.errors, "\t", "    "));
  return example.is_inferred ? text + '\n' + wrapped("", say("inferred.check-it"), style.width)
                             : text;
}

std::string describe_assumptions(const Assumptions& assumed, const Style& style) {
  std::string misfits = describe_notes("label.note", assumed.misfits, style);
  if (assumed.shape.empty() || !assumed.is_asked) return misfits;
  return wrapped("", say("inferred.assumed", {{"samples", assumed.samples}}), style.width) +
         behind_bar(replaced(assumed.shape, "\n\n", "\n"), kMostAssumedLines) + '\n';
}

std::string describe_flakiness(const Counterexample& example, const Style& style) {
  if (!example.is_flaky()) return "";
  const Message words("failure.flaky",
                      {{"failures", example.fresh_failures}, {"runs", example.fresh_runs}});
  return wrapped_finding("", words, style) + '\n';
}

std::string describe_other(const OtherMistake& other, const Style& style) {
  return wrapped_finding("", Message("failure.also", {{"what", other.what}}), style) + '\n' +
         other.input + '\n' + labelled("label.expected", other.expected) +
         labelled("label.actual", other.actual) + '\n';
}

std::string describe_suspects(const Result& result, const Style& style) {
  std::string text;
  for (const Suspect& suspect : result.suspects) {
    const std::string place =
        say("suspect.place",
            {{"line", suspect.line}, {"certainty", Message("certainty." + suspect.certainty)}});
    text += fmt::format("{}\n  | {}\n{}\n", style.paint(Ink::kBold, place),
                        visible_code(trimmed(suspect.source())),
                        wrapped_finding("  ", suspect.reason, style));
  }
  return text;
}

std::string describe_counterexample(const Counterexample& example, bool is_second,
                                    const Style& style) {
  return wrapped("", is_second ? say("provenance.smaller") : provenance(example), style.width,
                 example.origin.find_first_of(": ") != std::string::npos ||
                     example.maker.find("::") != std::string::npos) +
         '\n' + shown_input(example.failure.input, example.input_bytes) + '\n' +
         describe_answers(example, style) + '\n';
}

std::string describe_diagnosis(const Diagnosis& diagnosis, const Style& style) {
  std::string text;
  for (const Message& finding : diagnosis.findings) {
    text += wrapped_finding("- ", finding, style);
  }
  for (const Message& count : diagnosis.evidence) {
    text += style.paint(Ink::kFaint, wrapped_finding("  ", count, style));
  }
  return diagnosis.findings.empty() ? text : text + '\n';
}

std::string describe_rest_of_failure(const Report& report, const Result& result,
                                     const Style& style) {
  const Counterexample& example = *result.counterexample;
  const Diagnosis& diagnosis = result.diagnosis;
  std::string text = describe_suspects(result, style);
  for (const auto& replay : {example.illustration.own_replay,
                             diagnosis.parting ? diagnosis.parting : example.illustration.replay}) {
    if (replay && !replay->frames.empty()) text += draw_replay(*replay, style) + '\n';
  }
  for (const OtherMistake& other : diagnosis.others) text += describe_other(other, style);
  if (!example.saved_as.empty()) text += say("failure.saved", {{"file", example.saved_as}}) + '\n';
  if (result.grade) return text;
  return text + say("failure.reproduce", {{"command", reproduce_command(report, result)}}) + '\n';
}

/// All that follows the diagnosis.
std::string describe_rest(const Report& report, const Result& result, const Style& style) {
  std::string text = behind_bar(replaced(words_for(result.message), "\t", "    "), 70);
  if (result.verdict == Verdict::kAccepted) text += describe_acceptance(report, result, style);
  if (result.counterexample) text += describe_rest_of_failure(report, result, style);
  for (const Warning& warning : result.warnings) text += describe_warning(warning, style);
  for (const Message& note : notes_of(result))
    text += wrapped_finding(say("label.note") + ' ', note, style);
  if (result.verdict == Verdict::kAccepted && result.fails(report.strict))
    text += say("end.strict") + '\n';
  return report.planned > 1 ? text + '\n' : text;
}

}  // namespace

std::string describe_warning(const Warning& warning, const Style& style) {
  const std::string text =
      fmt::format("{} [{}] {}\n", style.paint(Ink::kYellow, say("label.warning")), warning.kind,
                  visible_line(words_for(warning.message)));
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

std::string describe_start(const Report& report, const Style& style) {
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
  return style.paint(Ink::kFaint, settings) + '\n' + describe_assumptions(report.assumed, style) +
         doubts + describe_notes("label.bad-case", report.bad_cases, style) +
         describe_notes("label.skipped", skipped, style) +
         (unlisted == 0 ? "" : say("list.more", {{"count", unlisted}}) + '\n');
}

std::string Narrator::tell(const Result& result, Stage stage) {
  std::string text;
  if (!std::exchange(told_verdict_, true)) text += headline(report_, result, style_);
  const auto& example = result.counterexample;
  if (example && stage >= Stage::kCounterexample &&
      told_input_ != example->failure.input.substr(0, kKeptInput)) {
    text += describe_counterexample(*example, told_input_.has_value(), style_);
    told_input_ = example->failure.input.substr(0, kKeptInput);
  }
  if (example && stage >= Stage::kDiagnosis && !std::exchange(told_diagnosis_, true))
    text += describe_flakiness(*example, style_) + describe_diagnosis(result.diagnosis, style_);
  return stage == Stage::kAll ? text + describe_rest(report_, result, style_) : text;
}

std::string describe_in_a_line(const Report& report, const Result& result, const Style& style) {
  return headline(report, result, style);
}

std::string describe_briefly(const Report& report, const Result& result, const Style& style) {
  const Counterexample& example = result.counterexample.value();
  const bool was_stopped =
      std::ranges::count(result.runs.notes, "note.shrink-stopped", &Message::id) > 0;
  return headline(report, result, style) + '\n' +
         shown_input(example.failure.input, example.input_bytes) + '\n' +
         describe_answers(example, style) + describe_flakiness(example, style) +
         (was_stopped
              ? wrapped_finding(say("label.note") + ' ', Message("note.shrink-stopped"), style)
              : "");
}

std::string remark_on(const Report& report, const Result& result) {
  if (!result.diagnosis.mistake.empty()) return name_of_mistake(result.diagnosis);
  if (result.verdict == Verdict::kAccepted) {
    if (!result.warnings.empty()) return say("remark.warning", {{"kind", result.warnings[0].kind}});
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
      table.rows.push_back({{std::string(code_of(result.verdict)), visible_line(result.name),
                             result.identity.language, with_commas(inputs),
                             measured ? cpu_time(*result.runs.worst) : "",
                             measured ? memory(*result.runs.worst) : "", remark_on(report, result)},
                            ink_of(report, result)});
    }
    text = draw_table(table, style) + '\n' + totals_of(report) + '\n';
    if (report.is_brief) text += say("end.details") + '\n';
  }
  return report.interrupted ? text + say("end.interrupted") + '\n' : text;
}

}  // namespace tiltjudge

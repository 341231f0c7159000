#include "harness/report/terminal/details.h"

#include <fmt/format.h>

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/labels.h"
#include "harness/report/terminal/marks.h"
#include "harness/report/terminal/replay_art.h"
#include "harness/support/display.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

std::string wrapped_finding(std::string_view first, const Message& finding, const Style& style) {
  return wrapped(first, visible_line(words_for(finding)), style.width);
}

std::string indented_label(const char* label) { return "  " + padded(say(label), kLabelWidth - 1); }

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

std::string describe_acceptance(const Report& report, const Result& result, const Style& style,
                                Depth depth) {
  std::string text;
  if (result.runs.worst) {
    text = indented_label("label.worst") +
           say("usage", {{"cpu", cpu_time(*result.runs.worst)},
                         {"memory", memory_used(*result.runs.worst)},
                         {"cold", result.runs.cold_boards}}) +
           '\n';
  }
  if (report.has_built_in_rules() && (depth == Depth::kDetails || report.exhaustive))
    text += describe_coverage(report, result.evidence.coverage, style);
  if (const auto& comparison = result.runs.comparison; comparison && !result.is_too_slow()) {
    text += wrapped_finding(indented_label("label.time"), words_of(*comparison), style) + '\n' +
            shown_input(comparison->worst_input) + '\n';
  }
  for (const NearLimit& near : result.runs.near_limits) {
    text += remark("label.note", near.message, style) + say("label.on-board") + "\n\n" +
            shown_input(near.input) + '\n';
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
  if (is_hard_to_see(failure, example.expected))
    text += describe_difference(failure.difference.value(), style);
  if (!failure.cause.empty()) {
    text += remark("label.cause", failure.cause, style);
  }
  if (!trimmed(failure.errors).empty())
    text += labelled("label.stderr", replaced(failure.errors, "\t", "    "));
  return example.is_inferred ? text + '\n' + wrapped("", say("inferred.check-it"), style.width)
                             : text;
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
    text += describe_suspect_line(result.path(), suspect, style) +
            remark("", suspect.reason, style) + '\n';
  }
  return text;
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

}  // namespace

std::string describe_counterexample(const Counterexample& example, bool is_second,
                                    const Style& style) {
  return wrapped("", is_second ? say("provenance.smaller") : provenance(example), style.width) +
         '\n' + shown_input(example.failure.input, example.input_bytes) + '\n' +
         describe_answers(example, style) + '\n';
}

std::string describe_diagnosis(const Result& result, const Style& style) {
  const Diagnosis& diagnosis = result.diagnosis;
  std::string text = describe_flakiness(result.counterexample.value(), style);
  for (const Message& finding : diagnosis.findings) {
    text += wrapped_finding("- ", finding, style);
  }
  for (const Message& count : diagnosis.evidence) {
    text += style.paint(Ink::kFaint, wrapped_finding("  ", count, style));
  }
  return diagnosis.findings.empty() ? text : text + '\n';
}

std::string describe_rest(const Report& report, const Result& result, const Style& style,
                          Depth depth) {
  std::string text = behind_bar(replaced(words_for(result.message), "\t", "    "), 70);
  if (result.verdict == Verdict::kAccepted)
    text += describe_acceptance(report, result, style, depth);
  if (result.counterexample) text += describe_rest_of_failure(report, result, style);
  for (const Warning& warning : result.warnings) text += describe_warning(warning, style);
  for (const Message& note : notes_of(result)) text += remark("label.note", note, style);
  if (result.verdict == Verdict::kAccepted && report.strict && !result.warnings.empty())
    text += say("end.strict") + '\n';
  return text;
}

}  // namespace tiltjudge

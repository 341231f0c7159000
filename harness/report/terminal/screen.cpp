#include "harness/report/terminal/screen.h"

#include <fmt/format.h>

#include <array>
#include <span>

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/labels.h"
#include "harness/report/terminal/marks.h"
#include "harness/report/terminal/terminal.h"
#include "harness/support/display.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

/// A cause of two lines, a line of code with its place, mark and edit, and a command.
constexpr int kLinesBesideCounterexample = 8;
constexpr int kLeastInputLines = 5;
constexpr std::size_t kMostOutputLines = 3;
constexpr int kMostCauseLines = 3;

/// The first `most` lines of an output, beside its label.
std::string output_rows(const char* label, std::string_view output, std::size_t most,
                        const Style& style) {
  const int room = style.width - kLabelWidth;
  const std::vector<std::string_view> lines = split_lines(trimmed(output));
  if (lines.empty()) return label_of(label) + say("output.none") + '\n';
  std::string text;
  for (std::size_t index = 0; index < std::min(lines.size(), most); ++index) {
    const std::size_t left = index + 1 == most ? lines.size() - most : 0;
    const std::string more =
        left == 0 ? ""
                  : ' ' + (output.size() < kKeptOutput ? say("screen.more-lines", {{"lines", left}})
                                                       : say("screen.much-more"));
    text += (index == 0 ? label_of(label) : gutter("")) +
            clipped(visible_code(lines[index].substr(0, lines[index].find_last_not_of('\r') + 1)),
                    room - display_width(more)) +
            style.paint(Ink::kFaint, more) + '\n';
  }
  return text;
}

std::string answer_rows(const Counterexample& example, const Style& style) {
  const Failure& failure = example.failure;
  if (is_hard_to_see(failure, example.expected))
    return describe_difference(failure.difference.value(), style);
  return output_rows("label.expected",
                     example.is_answered ? example.expected : say("inferred.no-answer"), 2, style) +
         output_rows("label.actual", failure.output,
                     failure.verdict == Verdict::kWrongAnswer ? kMostOutputLines : 1, style);
}

/// Whether the run itself showed why the answer is wrong, beyond where the outputs differ.
bool has_own_cause(const Counterexample& example) {
  const Failure& failure = example.failure;
  return failure.verdict == Verdict::kWrongAnswer && !failure.cause.empty() &&
         !failure.cause.id().starts_with("differs.");
}

/// How the run ended, and the line of standard error that says most.
std::string ending_rows(const Counterexample& example, const Style& style) {
  const Failure& failure = example.failure;
  const bool has_ended_badly = failure.verdict != Verdict::kWrongAnswer && !failure.cause.empty();
  const std::string error = first_error_in(failure.errors);
  std::string text;
  if (!error.empty() && words_for(failure.cause).find(error) == std::string::npos)
    text = output_rows("label.stderr", error, 1, style);
  if (has_ended_badly || has_own_cause(example))
    text +=
        first_lines(remark(has_ended_badly ? "label.error" : "label.cause", failure.cause, style),
                    kMostCauseLines);
  return text;
}

/// The user's own test or generator behind the input, in one line. A stored board needs no word.
std::string source_row(const Counterexample& example, const Style& style) {
  const std::string source = visible_line(example.origin.empty() ? example.maker : example.origin);
  if (source.empty() || title_of("case", example.origin) != visible_line(example.origin)) return "";
  const int room = style.width - kLabelWidth;
  return label_of("label.from") +
         (display_width(source) > room ? "..." + last_columns(source, room - 3) : source) + '\n';
}

/// A board is never cut.
std::string input_rows(const Report& report, const Counterexample& example, int room,
                       const Style& style) {
  std::string whole = shown_input(example.failure.input, example.input_bytes);
  const std::vector<std::string_view> lines = split_lines(whole);
  const auto is_too_wide = [&](std::string_view line) { return display_width(line) > style.width; };
  if (report.variant != kOtherProblem ||
      (std::ssize(lines) <= room && std::ranges::none_of(lines, is_too_wide)))
    return whole;
  const std::size_t all = split_lines(example.failure.input).size();
  std::string text;
  for (const std::string_view line : std::span(lines).first(std::min<std::size_t>(all, room - 1)))
    text += clipped(line, style.width) + '\n';
  return text +
         wrapped("",
                 say("screen.cut-input",
                     {{"bytes", std::max(example.input_bytes, example.failure.input.size())}}),
                 style.width);
}

/// The first sentence of some words, and the others. A full stop in quoted code ends nothing.
std::array<Message, 2> split_after_a_sentence(const Message& message) {
  const std::string words = words_for(message);
  std::size_t end = words.find(". ");
  while (end != std::string::npos && std::ranges::count(words.substr(0, end), '`') % 2 == 1)
    end = words.find(". ", end + 1);
  if (end == std::string::npos) return {message, Message()};
  return {verbatim(words.substr(0, end + 1)), verbatim(words.substr(end + 2))};
}

/// The cause in a sentence, and what the diagnosis adds to that.
std::array<Message, 2> cause_and_hint(const Result& result) {
  const Diagnosis& diagnosis = result.diagnosis;
  const Message found = diagnosis.findings.empty() ? Message() : paragraph(diagnosis.findings);
  if (diagnosis.mistake.size() > 1) return {verbatim(name_of_mistake(diagnosis)), found};
  if (!diagnosis.mistake.empty()) return split_after_a_sentence(found);
  if (!result.suspects.empty() && result.suspects[0].certainty != "hint") {
    const Suspect& first = result.suspects[0];
    const auto warning = std::ranges::find(result.warnings, first.line, &Warning::line);
    if (warning != result.warnings.end()) return {words_of(*warning), found};
    if (!first.cause.empty() && result.counterexample.value().failure.line != first.line)
      return {first.cause, found};
  }
  return split_after_a_sentence(found);
}

std::string cause_rows(const Result& result, const Message& cause, const Style& style) {
  if (cause.empty()) return "";
  return first_lines(
      remark(has_own_cause(result.counterexample.value()) ? "" : "label.cause", cause, style),
      kMostCauseLines);
}

/// The line, its edit in words unless the line shows it, and that it does not stand alone.
std::string suspect_rows(const Result& result, const Suspect& suspect, const Style& style) {
  std::string text = describe_suspect_line(result.path(), suspect, style);
  if (suspect.rewritten.empty() && !suspect.edit.empty())
    text += remark("label.edit", suspect.edit, style);
  return text;
}

/// What speaks against believing the edit, or against making it alone.
Message doubts_of(const Suspect& suspect) {
  if (suspect.certainty != "likely") return suspect.proof;
  return suspect.has_company ? Message("screen.other-edits") : Message();
}

std::string next_rows(const Report& report, const Result& result, const Style& style) {
  const bool has_fix =
      !result.suspects.empty() && result.suspects[0].certainty == "likely" && result.path() != "-";
  std::vector<std::string> words =
      has_fix ? words_to_fix(report, result) : words_to_reproduce(report, result);
  if (!has_fix) words.emplace_back("--details");
  return wrapped_command(label_of("label.next"), words, style.width);
}

std::string left_out_rows(std::size_t mistakes, std::size_t warnings, const Style& style) {
  Messages parts;
  if (mistakes > 0) parts.push_back({"screen.other-mistakes", {{"count", mistakes}}});
  if (warnings > 0) parts.push_back({"screen.warnings", {{"count", warnings}}});
  return parts.empty() ? "" : remark("label.note", {"screen.left-out", {{"parts", parts}}}, style);
}

/// Lines that are left of a screen.
class Room {
 public:
  explicit Room(int lines) : lines_(lines) {}

  std::string take(std::string text) {
    lines_ -= lines_in(text);
    return text;
  }
  std::string take_if_it_fits(std::string text) {
    return lines_in(text) <= lines_ ? take(std::move(text)) : "";
  }
  void give_back(const std::string& text) { lines_ += lines_in(text); }

 private:
  int lines_;
};

/// Those that fit, and a line on the others and on further mistakes. `cause` has been told.
std::string warning_rows(const Result& result, const Message& cause, Room& room,
                         const Style& style) {
  const std::size_t mistakes = result.diagnosis.others.size();
  const std::string reserved = room.take(left_out_rows(mistakes, result.warnings.size(), style));
  std::string text;
  std::size_t unshown = 0;
  for (const Warning& warning : result.warnings) {
    if (words_for(words_of(warning)) == words_for(cause)) continue;
    const std::string rows =
        room.take_if_it_fits(describe_warning({warning.kind, warning.message}, style));
    text += rows;
    unshown += rows.empty() ? 1 : 0;
  }
  room.give_back(reserved);
  return text + room.take(left_out_rows(mistakes, unshown, style));
}

std::string other_suspect_rows(const Result& result, Room& room, const Style& style) {
  std::string text;
  for (const Suspect& suspect : std::span(result.suspects).subspan(1))
    text +=
        room.take_if_it_fits(numbered_code(suspect, text.empty() ? say("label.also") : "", style));
  return text;
}

}  // namespace

std::string screen_of_counterexample(const Report& report, const Counterexample& example,
                                     bool is_second, int lines, const Style& style) {
  std::string below =
      answer_rows(example, style) + source_row(example, style) + ending_rows(example, style);
  if (example.is_inferred) below += wrapped("", say("inferred.check-it"), style.width);
  const int room = lines - kLinesBesideCounterexample - lines_in(below);
  const std::string input = input_rows(report, example, std::max(room, kLeastInputLines), style);
  const std::string gap = !is_second && lines_in(input) + 4 <= room ? "\n" : "";
  return (is_second ? wrapped("", say("provenance.smaller"), style.width) : "") + gap + input +
         gap + below;
}

std::string screen_of_diagnosis(const Result& result, const Style& style) {
  const Counterexample& example = result.counterexample.value();
  const Message flaky("failure.flaky",
                      {{"failures", example.fresh_failures}, {"runs", example.fresh_runs}});
  return (result.diagnosis.mistake.empty() ? ""
                                           : cause_rows(result, cause_and_hint(result)[0], style)) +
         (example.is_flaky() ? remark("label.note", flaky, style) : "");
}

std::string rest_of_screen(const Report& report, const Result& result, int lines,
                           const Style& style) {
  Room room(lines);
  const auto [cause, hint] = cause_and_hint(result);
  const Suspect* first = result.suspects.empty() ? nullptr : result.suspects.data();
  const std::string& saved = result.counterexample.value().saved_as;
  std::string head =
      room.take(result.diagnosis.mistake.empty() ? cause_rows(result, cause, style) : "");
  std::string code = room.take(first == nullptr ? "" : suspect_rows(result, *first, style));
  std::string tail = room.take(
      saved.empty() ? "" : remark("label.note", {"failure.saved", {{"file", saved}}}, style));
  if (!result.message.empty()) tail += room.take(remark("label.note", result.message, style));
  const std::string next = room.take(next_rows(report, result, style));
  const auto if_it_fits = [&](const char* label, const Message& words) {
    return words.empty() ? "" : room.take_if_it_fits(remark(label, words, style));
  };
  const std::string reserved =
      room.take(left_out_rows(result.diagnosis.others.size(), result.warnings.size(), style));
  if (first != nullptr) code += if_it_fits("", doubts_of(*first));
  room.give_back(reserved);
  tail += warning_rows(result, cause, room, style);
  if (first != nullptr) {
    const bool is_told =
        words_for(cause) == words_for(first->cause) || first->certainty == "certain";
    code += if_it_fits("", is_told ? Message() : first->cause);
    code += other_suspect_rows(result, room, style);
  }
  if (first == nullptr || first->certainty != "likely") head += if_it_fits("label.hint", hint);
  for (const Message& note : notes_of(result)) tail += if_it_fits("label.note", note);
  const std::string gaps = room.take_if_it_fits(code.empty() ? "\n" : "\n\n");
  return head + (code.empty() ? "" : gaps.substr(0, 1)) + code + gaps.substr(0, 1) + tail + next;
}

std::string screen_of_message(const Report& report, const Result& result, int room,
                              const Style& style) {
  const std::string words = visible_code(words_for(result.message));
  std::string text;
  for (std::string_view line : split_lines(words)) {
    do {
      std::string part = first_columns(line, style.width - 4);
      const std::size_t blank = part.rfind(' ');
      const bool breaks_at_blank =
          part.size() < line.size() && blank != std::string::npos && blank > part.size() / 2;
      if (breaks_at_blank) part.resize(blank);
      text += "  | " + part + '\n';
      line.remove_prefix(part.size() + (breaks_at_blank ? 1 : 0));
    } while (!line.empty());
  }
  if (lines_in(text) <= room) return text;
  const std::string next = next_rows(report, result, style);
  return first_lines(text, std::max(room - 1 - lines_in(next), kLeastInputLines)) + next;
}

}  // namespace tiltjudge

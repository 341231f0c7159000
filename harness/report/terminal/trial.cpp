#include "harness/report/terminal/trial.h"

#include <fmt/format.h>

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/report.h"
#include "harness/report/terminal/labels.h"
#include "harness/report/terminal/marks.h"
#include "harness/support/display.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kMostTrialLines = 2000;

bool ends_with_the_answer(const Failure& run, const std::string& expected) {
  const auto printed = split_tokens(run.output);
  const auto wanted = split_tokens(expected);
  return run.verdict == Verdict::kWrongAnswer && !wanted.empty() &&
         printed.size() > wanted.size() &&
         std::equal(wanted.rbegin(), wanted.rend(), printed.rbegin());
}

}  // namespace

std::string describe_trial(const std::string& name, std::size_t number, const Failure& run,
                           const Usage& usage, const std::string& expected, const Style& style) {
  const auto spaced = [](const std::string& text) { return replaced(text, "\t", "    "); };
  std::string text = fmt::format(
      "{} {}{} {}\n\n{}\n",
      style.paint(run.verdict == Verdict::kAccepted ? Ink::kGreen : Ink::kRed,
                  code_of(run.verdict)),
      name.empty() ? "" : visible_line(name) + ": ",
      say("trial.headline", {{"number", number}, {"verdict", words_for(run.verdict)}}),
      style.paint(Ink::kFaint, fmt::format("({:.0f} ms, {:.1f} MB)", usage.cpu_seconds * 1000,
                                           usage.peak_kb / 1024.0)),
      shown_input(run.input));
  text += labelled("label.expected", expected, kMostTrialLines) +
          labelled("label.actual", spaced(run.output), kMostTrialLines);
  if (is_hard_to_see(run, expected)) text += describe_difference(run.difference.value(), style);
  if (!trimmed(run.errors).empty())
    text += labelled("label.stderr", spaced(run.errors), kMostTrialLines);
  const Message cause =
      ends_with_the_answer(run, expected) ? Message("trial.debug-output") : run.cause;
  if (!cause.empty())
    text += wrapped(padded(say("label.cause"), kLabelWidth), visible_line(words_for(cause)),
                    style.width);
  return text + '\n';
}

}  // namespace tiltjudge

#include "harness/report/terminal/fix.h"

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/narrator.h"
#include "harness/support/display.h"

namespace tiltjudge {
namespace {

std::string sentence(const Message& message, const Style& style) {
  return wrapped("", words_for(message), style.width);
}

std::string describe_changes(const FixResult& fix, const Style& style) {
  std::string text;
  for (const auto& [line, what] : fix.changes) {
    text += wrapped("- ", visible_line(say("suspect.at", {{"line", line}, {"reason", what}})),
                    style.width);
  }
  return text;
}

std::string describe_time(const FixResult& fix, const Style& style) {
  return fix.ran_out_of_time ? sentence(Message("fix.out-of-time"), style) : "";
}

std::string describe_warnings(const Result& result, const Style& style) {
  std::string text;
  for (const Warning& warning : result.warnings) text += describe_warning(warning, style);
  return text;
}

Message claim_of(const FixResult& fix) {
  const Evidence& evidence = fix.after.evidence;
  if (!evidence.is_fuzzed) return {"fix.fits-tests", {{"tests", evidence.distinct}}};
  const Message claim{fix.outcome == FixOutcome::kWholly ? "fix.mended" : "fix.fits-inputs",
                      {{"seed", std::to_string(fix.seed)},
                       {"distinct", evidence.distinct},
                       {"unseen", evidence.unseen},
                       {"needed", kConvincingInputs}}};
  return evidence.is_inferred ? paragraph({claim, Message("inferred.of-fix")}) : claim;
}

}  // namespace

std::string describe_fix(const Report& report, const FixResult& fix, const Style& style) {
  const std::string before = describe_result(report, fix.before, style, Depth::kScreen) + '\n';
  switch (fix.outcome) {
    case FixOutcome::kAlreadyRight:
      return before + sentence(Message("fix.right"), style);
    case FixOutcome::kWholly:
    case FixOutcome::kFitted:
      return describe_briefly(report, fix.before, style) + '\n' + sentence(claim_of(fix), style) +
             describe_warnings(fix.after, style) + '\n';
    case FixOutcome::kUnsafely:
      return describe_briefly(report, fix.before, style) + '\n' +
             sentence(Message("fix.unsafe"), style) + describe_changes(fix, style) + '\n' +
             describe_warnings(fix.after, style) + describe_time(fix, style);
    case FixOutcome::kOtherProgram:
      return before + sentence(Message("fix.other-program"), style);
    case FixOutcome::kPartly:
      return describe_briefly(report, fix.before, style) + '\n' +
             sentence(Message("fix.partly"), style) + describe_changes(fix, style) + '\n' +
             sentence(Message("fix.left"), style) + describe_briefly(report, fix.after, style) +
             describe_time(fix, style);
    case FixOutcome::kNotAtAll:
      return before + sentence(Message("fix.none"), style) + describe_time(fix, style);
    case FixOutcome::kNotEditable:
      return before + sentence(Message("fix.not-editable"), style);
    default:
      return before + sentence(Message("fix.not-judged"), style);
  }
}

}  // namespace tiltjudge

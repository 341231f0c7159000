#include "harness/report/terminal/mending.h"

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/terminal.h"
#include "harness/support/display.h"

namespace tiltjudge {
namespace {

std::string sentence(const Message& message, const Style& style) {
  return wrapped("", words_for(message), style.width);
}

std::string describe_changes(const Mending& mending, const Style& style) {
  std::string text;
  for (const auto& [line, what] : mending.changes) {
    text += wrapped("- ", visible_line(say("suspect.at", {{"line", line}, {"reason", what}})),
                    style.width, true);
  }
  return text;
}

std::string describe_time(const Mending& mending, const Style& style) {
  return mending.ran_out_of_time ? sentence(Message("fix.out-of-time"), style) : "";
}

std::string describe_warnings(const Result& result, const Style& style) {
  std::string text;
  for (const Warning& warning : result.warnings) text += describe_warning(warning, style);
  return text;
}

Message claim_of(const Mending& mending) {
  const Evidence& evidence = mending.after.evidence;
  if (!evidence.is_fuzzed) return {"fix.fits-tests", {{"tests", evidence.distinct}}};
  return {mending.outcome == Mended::kWholly ? "fix.mended" : "fix.fits-inputs",
          {{"seed", std::to_string(mending.seed)},
           {"distinct", evidence.distinct},
           {"unseen", evidence.unseen},
           {"needed", kConvincingInputs}}};
}

}  // namespace

std::string describe_mending(const Report& report, const Mending& mending, const Style& style) {
  const std::string before = describe_result(report, mending.before, style) + '\n';
  switch (mending.outcome) {
    case Mended::kAlreadyRight:
      return before + sentence(Message("fix.right"), style);
    case Mended::kWholly:
    case Mended::kFitted:
      return describe_briefly(report, mending.before, style) + '\n' +
             sentence(claim_of(mending), style) + describe_warnings(mending.after, style) + '\n';
    case Mended::kUnsafely:
      return describe_briefly(report, mending.before, style) + '\n' +
             sentence(Message("fix.unsafe"), style) + describe_changes(mending, style) + '\n' +
             describe_warnings(mending.after, style) + describe_time(mending, style);
    case Mended::kOtherProgram:
      return before + sentence(Message("fix.other-program"), style);
    case Mended::kPartly:
      return describe_briefly(report, mending.before, style) + '\n' +
             sentence(Message("fix.partly"), style) + describe_changes(mending, style) + '\n' +
             sentence(Message("fix.left"), style) + describe_briefly(report, mending.after, style) +
             describe_time(mending, style);
    case Mended::kNotAtAll:
      return before + sentence(Message("fix.none"), style) + describe_time(mending, style);
    case Mended::kNotEditable:
      return before + sentence(Message("fix.not-editable"), style);
    default:
      return before + sentence(Message("fix.not-judged"), style);
  }
}

}  // namespace tiltjudge

#include "harness/problems/programs/checker.h"

#include <algorithm>
#include <array>

#include "harness/problems/programs/outputs.h"
#include "harness/run/cold/causes.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

constexpr int kIcpcRejects = 43;
/// testlib's statuses for a wrong answer, a wrong form, extra output, partial points and an early
/// end.
constexpr std::array kTestlibRejects{1, 2, 4, 7, 8};

/// Nothing if it did not end of its own will. Runtimes exit with 1 or 2 after an exception, and
/// with 0 after one on another thread.
std::optional<int> chosen_status(const run::Outcome& outcome) {
  if (!run::uncaught_exception(outcome.errors).empty()) return std::nullopt;
  if (outcome.ending == run::Ending::kFinished) return 0;
  if (outcome.ending == run::Ending::kCrashed && outcome.status != 0) return outcome.status;
  return std::nullopt;
}

}  // namespace

Message Checker::Reply::reason() const {
  const std::string words = excerpt(trimmed(outcome.errors + outcome.output), 3, 300);
  return words.empty() ? Message("checker.rejects") : Message("checker.says", {{"words", words}});
}

run::Outcome Checker::call(Convention convention, const std::string& input, std::string_view output,
                           std::string_view answer) const {
  // Strict checkers count on this, since testcase.ac does it.
  const std::string ending = convention.ends_last_line ? "\n" : "";
  const std::string printed = without_trailing_blanks(output) + ending;
  const std::string wanted = without_trailing_blanks(answer) + ending;
  if (convention.reads_standard_input)
    return helper_.run_fresh(printed, {{"input", input}, {"answer", wanted}, {"feedback/", ""}});
  return helper_.run_fresh("", {{"input", input}, {"output", printed}, {"answer", wanted}});
}

Checker::Convention Checker::convention_for(const std::string& input,
                                            std::string_view answer) const {
  const std::lock_guard lock(mutex_);
  if (convention_) return *convention_;
  std::array<Convention, 3> conventions{{{}, {true}, {true, true}}};
  if (helper_.call().is_icpc) std::ranges::reverse(conventions);
  for (Convention tried : conventions) {
    const run::Outcome outcome = call(tried, input, answer, answer);
    if (outcome.ending != run::Ending::kFinished && outcome.ending != run::Ending::kCrashed) break;
    tried.accepts_with = chosen_status(outcome).value_or(-1);
    if (tried.accepts_with == kIcpcAccepts ||
        (tried.accepts_with == 0 && !tried.reads_standard_input))
      return convention_.emplace(tried);
  }
  return helper_.call().is_icpc ? Convention{true, true, kIcpcAccepts} : Convention{};
}

Checker::Reply Checker::ask(const std::string& input, std::string_view output,
                            std::string_view answer) const {
  const Convention convention = convention_for(input, answer);
  run::Outcome outcome = call(convention, input, output, answer);
  const int status = chosen_status(outcome).value_or(-1);
  const bool rejects = status == kIcpcRejects || (convention.accepts_with != kIcpcAccepts &&
                                                  std::ranges::count(kTestlibRejects, status) > 0);
  return {status == convention.accepts_with ? Ruling::kAccepted
          : rejects                         ? Ruling::kRejected
                                            : Ruling::kFailed,
          std::move(outcome)};
}

}  // namespace tiltjudge::programs

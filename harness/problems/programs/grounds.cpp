#include "harness/problems/programs/grounds.h"

#include <fmt/ranges.h>

#include "harness/problems/programs/outputs.h"
#include "harness/support/parallel.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

/// `least` times, and up to `most` while the seconds last.
struct Repeats {
  int least;
  int most;
  double seconds;

  void run(const std::function<void()>& work) const {
    const Stopwatch watch;
    for (int done = 0; done < least || (done < most && watch.seconds() < seconds); ++done) work();
  }
};

constexpr Repeats kOfReference{1, 3, 0.02};
constexpr Repeats kOfDoubtedReference{3, 40, 2};
constexpr Repeats kOfChecker{3, 8, 0.05};

std::string glimpse(std::string_view text) { return excerpt(trimmed(text), 3, 80); }

void require_agreement(const Oracle& oracle, const Answered& test) {
  const std::deque<Helper>& references = oracle.references();
  for (std::size_t index = 1; index < references.size(); ++index) {
    run::Outcome outcome;
    try {
      outcome = references[index].run_fresh(test.input);
    } catch (const InputError&) {
      continue;  // One that cannot be built has no opinion.
    }
    if (outcome.ending != run::Ending::kFinished || !oracle.fault_in(test, outcome.output))
      continue;
    throw InputError(
        Message("references.disagree", {{"one", references.front().file().native()},
                                        {"other", references[index].file().native()},
                                        {"where", oracle.where(test.input, test.origin)},
                                        {"first", glimpse(test.answer)},
                                        {"second", glimpse(outcome.output)}}));
  }
}

/// Why a mismatch proves nothing. Empty if it does.
Message reason_for_doubt(const Oracle& oracle, const Answered& test, std::string_view output) {
  const Parts& parts = oracle.parts();
  if (parts.has_several_answers && parts.checker.empty() && flags_of(parts.leeway).empty() &&
      !trimmed(output).empty()) {
    const std::optional<Leeway> leeway = leeway_to_match(output, test.answer, {});
    if (!leeway) return Message("undecided.no-checker");
    return {"undecided.needs-leeway",
            {{"flags", fmt::to_string(fmt::join(flags_of(*leeway), " "))}}};
  }
  const bool is_seconded = oracle.references().size() > 1 || !oracle.given().empty();
  if (is_seconded || oracle.sole_answer().empty()) return {};
  return {"undecided.sole-answer", {{"file", parts.references.front().native()}}};
}

}  // namespace

void require_steady_reference(const Oracle& oracle, const Answered& test, bool is_in_doubt) {
  if (!oracle.has_reference()) return;
  (is_in_doubt ? kOfDoubtedReference : kOfReference).run([&] {
    const std::string again = oracle.fresh_answer(test.input, test.origin);
    if (!oracle.fault_in(test, again)) return;
    oracle.require_valid(test.input, test.origin);
    throw InputError(
        Message("references.vary", {{"file", oracle.references().front().file().native()},
                                    {"where", oracle.where(test.input, test.origin)},
                                    {"first", glimpse(test.answer)},
                                    {"second", glimpse(again)}}));
  });
}

void require_accepted_answer(const Oracle& oracle, const Answered& test) {
  const Checker* checker = oracle.checker();
  if (checker == nullptr) return;
  const Checker::Reply reply = checker->ask(test.input, test.answer, test.answer);
  if (reply.ruling == Checker::Ruling::kAccepted) return;
  if (reply.ruling == Checker::Ruling::kFailed)
    oracle.blame(checker->helper(), reply.outcome, test.input, test.origin);
  oracle.require_valid(test.input, test.origin);
  throw InputError(Message(
      oracle.has_reference() ? "checker.rejects-reference" : "checker.rejects-answer",
      {{"checker", checker->helper().file().native()},
       {"reference", oracle.has_reference() ? oracle.references().front().file().native() : ""},
       {"where", oracle.where(test.input, test.origin)},
       {"why", reply.reason()}}));
}

void require_steady_checker(const Oracle& oracle, const Answered& test, std::string_view output) {
  const Checker* checker = oracle.checker();
  if (checker == nullptr) return;
  std::optional<Checker::Ruling> first;
  kOfChecker.run([&] {
    const Checker::Reply reply = checker->ask(test.input, output, test.answer);
    if (reply.ruling == Checker::Ruling::kFailed)
      oracle.blame(checker->helper(), reply.outcome, test.input, test.origin);
    if (std::exchange(first, reply.ruling).value_or(reply.ruling) == reply.ruling) return;
    throw InputError(Message("checker.varies", {{"file", checker->helper().file().native()},
                                                {"where", oracle.where(test.input, test.origin)},
                                                {"output", glimpse(output)}}));
  });
}

void require_conclusive(const Oracle& oracle, const Answered& test, std::string_view output) {
  require_accepted_answer(oracle, test);
  if (const Message doubt = reason_for_doubt(oracle, test, output); !doubt.empty()) {
    throw InputError(Message("undecided", {{"where", oracle.where(test.input, test.origin)},
                                           {"input", excerpt(trimmed(test.input), 12, 200)},
                                           {"expected", glimpse(test.answer)},
                                           {"actual", glimpse(output)},
                                           {"why", doubt}}));
  }
  require_agreement(oracle, test);
}

}  // namespace tiltjudge::programs

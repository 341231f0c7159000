#include "harness/judge/diagnosis/diagnosis.h"

#include <fmt/core.h>

#include "harness/judge/answers.h"
#include "harness/judge/confirm.h"
#include "harness/judge/diagnosis/form.h"
#include "harness/judge/diagnosis/lookalike.h"
#include "harness/judge/diagnosis/traits.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

std::string failure_rate(const Sample& sample) {
  return fmt::format("It failed in this way on {} of {}", with_commas(sample.failed),
                     counted(sample.failed + sample.passed, "further board"));
}

/// Which way the wrong numbers err, if all err the same way.
std::string leaning(const Evidence& evidence) {
  std::size_t misses_wins = 0;
  std::size_t claims_wins = 0;
  for (const Failure& failure : evidence.all.failing) {
    const auto printed = leading_number(failure.output);
    const int expected = expected_number(failure.item.fewest, evidence.variant);
    if (failure.verdict != Verdict::kWrongAnswer || !printed || *printed == expected) return "";
    const bool worse = expected > 0 && (*printed <= 0 || *printed > expected);
    ++(worse ? misses_wins : claims_wins);
  }
  if (evidence.all.failing.size() < 10 || (misses_wins > 0 && claims_wins > 0)) return "";
  return misses_wins > 0 ? ", always by missing the shortest win"
                         : ", always by claiming a win that is not there";
}

}  // namespace

Diagnosis diagnose(const Counterexample& example, Player& player, const Plan& plan,
                   const Traffic& traffic) {
  const Verdict verdict = example.failure.verdict;
  if (is_costly(verdict) || verdict == Verdict::kOutputLimit) {
    return {"",
            {fmt::format("It went {}. No more boards were run, as each failure is costly.",
                         example.failure.cause)}};
  }
  const Evidence evidence = gather_evidence(example, player, plan.seed, plan.variant, traffic);
  std::optional<Diagnosis> named;
  if (verdict == Verdict::kWrongAnswer) {
    named = diagnose_form(evidence);
    if (!named) named = diagnose_lookalike(evidence, faulty_solvers());
  }
  Diagnosis diagnosis = named.value_or(Diagnosis{});
  for (std::string& trait : shared_traits(evidence))
    diagnosis.sentences.push_back(std::move(trait));
  if (!named) {
    diagnosis.sentences.push_back(
        fmt::format("{}{}{}.", verdict == Verdict::kWrongAnswer ? "No known mistake fits. " : "",
                    failure_rate(evidence.fuzzed), leaning(evidence)));
  }
  return diagnosis;
}

}  // namespace tiltjudge

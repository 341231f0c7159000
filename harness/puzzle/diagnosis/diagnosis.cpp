#include "harness/puzzle/diagnosis/diagnosis.h"

#include "harness/puzzle/answers.h"
#include "harness/puzzle/boards.h"
#include "harness/puzzle/diagnosis/form.h"
#include "harness/puzzle/diagnosis/known_mistake.h"
#include "harness/puzzle/diagnosis/traits.h"

namespace tiltjudge {
namespace {

/// The id of the sentence that counts the failures, and says so if all err the same way.
const char* leaning(const Evidence& evidence) {
  std::size_t misses_wins = 0;
  std::size_t claims_wins = 0;
  for (const FailingCase& failure : evidence.all.failing) {
    const auto printed = leading_number(failure.output);
    const int expected = expected_number(failure.item.fewest, evidence.variant);
    if (failure.verdict != Verdict::kWrongAnswer || !printed || *printed == expected)
      return "rate.plain";
    const bool worse = expected > 0 && (*printed <= 0 || *printed > expected);
    ++(worse ? misses_wins : claims_wins);
  }
  if (evidence.all.failing.size() < 10 || (misses_wins > 0 && claims_wins > 0)) return "rate.plain";
  return misses_wins > 0 ? "rate.misses-wins" : "rate.claims-wins";
}

/// From the counterexample alone, as each further failure would take seconds.
Diagnosis diagnose_limit(const Failure& failure) {
  constexpr int kTinyArea = 4;
  const Board board = case_of(failure.input).board;
  return {{},
          {Message(board.interior_area() <= kTinyArea ? "diagnosis.endless" : "diagnosis.wasteful",
                   {{"cause", failure.cause}, {"rows", board.rows}, {"columns", board.cols}})}};
}

}  // namespace

Diagnosis diagnose_behaviour(const Counterexample& example, Executor& executor, std::uint64_t seed,
                             Variant variant) {
  const Verdict verdict = example.failure.verdict;
  if (example.failure.reads_a_file) {
    return {{"input-file"}, {Message("form.input-file", {{"cause", example.failure.cause}})}};
  }
  if (is_costly(verdict) || verdict == Verdict::kOutputLimit)
    return diagnose_limit(example.failure);
  const Evidence evidence = gather_evidence(example, executor, seed, variant);
  std::optional<Diagnosis> named;
  if (verdict == Verdict::kWrongAnswer) {
    named = diagnose_form(evidence);
    if (!named) named = diagnose_known_mistake(evidence, faulty_solvers());
  }
  Diagnosis diagnosis = named.value_or(Diagnosis{});
  for (Message& trait : shared_traits(evidence)) diagnosis.findings.push_back(std::move(trait));
  if (named) return diagnosis;
  const Sample& sample = evidence.fuzzed;
  diagnosis.findings.push_back(
      paragraph({verdict == Verdict::kWrongAnswer ? Message("diagnosis.unknown") : Message(),
                 Message(leaning(evidence),
                         {{"failed", sample.failed}, {"boards", sample.failed + sample.passed}})}));
  return diagnosis;
}

}  // namespace tiltjudge

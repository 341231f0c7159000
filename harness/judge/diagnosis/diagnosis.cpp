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

/// From the counterexample alone, as each further failure would take seconds.
Diagnosis diagnose_limit(const Failure& failure) {
  constexpr int kTinyArea = 4;
  const Board& board = failure.item.board;
  const std::string_view advice =
      board.interior_area() <= kTinyArea
          ? "There is hardly anything to search there, so look for a loop, a wait or an allocation "
            "that does not end, or a search with no pruning at all"
          : "Look for a search that returns to positions it has seen, or copies the board at every "
            "step";
  return {"",
          {fmt::format("It went {} on a {}x{} board. {}.", failure.cause, board.rows, board.cols,
                       advice)}};
}

}  // namespace

Diagnosis diagnose(const Counterexample& example, Player& player, const Plan& plan,
                   const Traffic& traffic) {
  const Verdict verdict = example.failure.verdict;
  if (example.failure.reads_a_file) {
    return {"input-file", {fmt::format("It never saw the board: {}.", example.failure.cause)}};
  }
  if (is_costly(verdict) || verdict == Verdict::kOutputLimit)
    return diagnose_limit(example.failure);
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

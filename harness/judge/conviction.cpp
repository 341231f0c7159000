#include "harness/judge/conviction.h"

#include "harness/judge/inspector.h"
#include "harness/judge/shrink_failure.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

/// With a budget, shrinking leaves this share of what remains to the diagnosis.
constexpr double kShareForDiagnosis = 0.5;
constexpr double kGuessShrinkSeconds = 2;

void illustrate(const Problem& problem, Counterexample& example) {
  example.expected = problem.expected(example.failure.input).substr(0, kKeptOutput);
  example.is_answered = problem.has_answer(example.failure.input);
  example.is_inferred = problem.is_guess(example.failure.input);
  example.is_shrunk = example.found != example.failure.input;
  example.input_bytes = example.failure.input.size();
  example.illustration = problem.illustrate(example.failure);
}

void keep(Judging& judging, Counterexample& example) {
  illustrate(judging.problem, example);
  if (!judging.plan.save_folder.empty())
    example.saved_as = judging.problem.save(judging.plan.save_folder, example.failure.input);
}

void add_refusal(Judging& judging, Failure& failure) {
  failure.cause = both(failure.cause, judging.subject.refusal(failure));
}

/// The search for a smaller one goes on, and seldom finds any.
void announce_early(Judging& judging, Counterexample& example) {
  if (!judging.plan.on_stage) return;
  const Counterexample before = example;
  example.minimal = true;
  illustrate(judging.problem, example);
  add_refusal(judging, example.failure);
  judging.announce(Stage::kCounterexample);
  example = before;
}

void shrink_in_time(Judging& judging, Counterexample& example, double share) {
  const ShrinkWatcher watcher{
      [&](const std::string& smallest, std::size_t tried, double seconds_left) {
        judging.show(
            {{}, Phase::kShrinking, tried, {}, judging.problem.size_of(smallest), seconds_left});
      },
      [&] { announce_early(judging, example); }, [&] { judging.show_long_wait(); }};
  const double usual = std::min(judging.plan.shrink_seconds, share);
  const double seconds =
      std::min(usual, (1 - kShareForDiagnosis) * judging.executors.deadline().seconds_left());
  judging.show({.phase = Phase::kShrinking});
  bool has_ended = false;
  judging.in_time("left-out.shrinking", [&] {
    has_ended = shrink_failure(example, judging.problem, judging.executors[0], seconds, watcher);
    if (!has_ended && seconds < usual) throw OutOfTime();
  });
  if (!has_ended) judging.result.runs.notes.emplace_back("note.shrink-stopped");
}

}  // namespace

void warn_of_guess(Judging& judging, Counterexample example) {
  judging.executors.keep_one();
  try {
    shrink_failure(example, judging.problem, judging.executors[0], kGuessShrinkSeconds,
                   {[](auto&&...) {}, [] {}, [&] { judging.show_long_wait(); }});
  } catch (const OutOfTime&) {
    // It stands as it is.
  }
  illustrate(judging.problem, example);
  const Failure& failure = example.failure;
  const auto brief = [](std::string_view text) { return excerpt(trimmed(text), 3, 80); };
  const Message what = failure.verdict == Verdict::kWrongAnswer
                           ? Message("inferred.answers", {{"expected", brief(example.expected)},
                                                          {"actual", brief(failure.output)}})
                           : failure.cause;
  judging.result.warnings.push_back(
      {std::string(kInferredFailure),
       Message(example.is_inferred ? "inferred.warning" : "inferred.valid-warning",
               {{"verdict", code_of(failure.verdict)}, {"what", what}}),
       failure.input});
}

void convict(Judging& judging, Counterexample found) {
  const ExplanationTime time(judging.gate, judging.plan);
  Result& result = judging.result;
  judging.executors.keep_one();
  judging.subject.rule_out_the_machine(found.failure);
  result.verdict = found.failure.verdict;
  Counterexample& example = result.counterexample.emplace(std::move(found));
  judging.announce(Stage::kVerdict);
  if (const Message limits = judging.problem.limits_of_shrinking(); !limits.empty())
    result.runs.notes.push_back(limits);
  try {
    judging.build_ahead(result.verdict);
    shrink_in_time(judging, example, time.for_shrinking());
  } catch (...) {
    keep(judging, example);
    throw;
  }
  keep(judging, example);
  add_refusal(judging, example.failure);
  judging.announce(Stage::kCounterexample);
  judging.show({.phase = Phase::kDiagnosing});
  judging.in_time("left-out.diagnosis", [&] {
    Executor& executor = judging.executors[0];
    count_recurrences(example, executor);
    if (judging.plan.diagnoses)
      result.diagnosis =
          judging.problem.diagnose(example, executor, judging.plan.seed, time.for_diagnosis());
  });
  judging.announce(Stage::kDiagnosis);
  Inspector* inspector = judging.subject.inspector();
  if (inspector == nullptr || result.diagnosis.is_other_program) return;
  judging.in_time("left-out.suspects", [&] {
    if (judging.plan.finds_suspects) judging.build_now(result.verdict);
    inspector->examine_failure(result, judging.executors.deadline(), time);
  });
}

}  // namespace tiltjudge

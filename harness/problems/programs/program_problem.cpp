#include "harness/problems/programs/program_problem.h"

#include "harness/problems/programs/diagnosis.h"
#include "harness/problems/programs/lazy_inputs.h"
#include "harness/problems/programs/soundness.h"

namespace tiltjudge::programs {
namespace {

/// Of the cases, and of the generated inputs.
constexpr std::size_t kMostDiagnosed = 100;

}  // namespace

void ProgramProblem::test_soundness(std::span<const NamedInput> cases, bool will_generate) {
  doubts_ = programs::test_soundness(oracle_, will_generate ? generators() : nullptr, cases);
  will_generate_ = will_generate;
  for (const NamedInput& input : cases) {
    if (input.file.empty() && small_cases_.size() < kMostDiagnosed)
      small_cases_.push_back(input.text);
  }
}

Messages ProgramProblem::doubts() const {
  Messages all = doubts_;
  if (Message sole = oracle_.sole_answer(); !sole.empty()) all.push_back(std::move(sole));
  return all;
}

std::unique_ptr<Inputs> ProgramProblem::answered(std::span<const std::string> inputs) const {
  return answered_by(oracle_, inputs);
}

Diagnosis ProgramProblem::diagnose(const Counterexample& example, Executor& executor,
                                   std::uint64_t seed, double /*seconds*/) const {
  const auto inputs = [&] {
    std::vector<std::string> texts = small_cases_;
    if (will_generate_)
      std::ranges::move(first_generated(*this, seed, kMostDiagnosed), std::back_inserter(texts));
    return texts;
  };
  return diagnose_outputs(*this, oracle_.parts(), example, inputs, executor);
}

std::optional<std::string> ProgramProblem::first_failing(std::vector<std::string> inputs,
                                                         const ShrinkTrial& trial) const try {
  const auto usable = checked_by(oracle_, oracle_.usable(std::move(inputs)));
  const std::optional<std::size_t> index = trial.first_failure(Batch(*usable));
  return index ? std::optional(usable->text(*index)) : std::nullopt;
} catch (const InputError&) {
  return std::nullopt;  // A checker that fails on an input of our making takes no verdict away.
}

}  // namespace tiltjudge::programs

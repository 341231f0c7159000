#include "harness/judge/program_subject.h"

#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

/// A failure keeps this much of the output; one that was `OLE` would otherwise hold a megabyte.
constexpr std::size_t kKeptOutput = 64 << 10;

std::pair<Verdict, Message> verdict_on_ending(const run::Outcome& outcome,
                                              const run::Limits& limits) {
  switch (outcome.ending) {
    case run::Ending::kCpuLimit:
      return {Verdict::kTimeLimit, Message("limit.cpu", {{"seconds", limits.cpu_seconds}})};
    case run::Ending::kWallLimit:
      return {Verdict::kTimeLimit, Message("limit.wall", {{"seconds", limits.wall_seconds()},
                                                          {"cpu", outcome.cpu_seconds}})};
    case run::Ending::kMemoryLimit:
      return {Verdict::kMemoryLimit, Message("limit.memory", {{"megabytes", limits.memory_mb}})};
    case run::Ending::kOutputLimit:
      return {Verdict::kOutputLimit,
              Message("limit.output", {{"kibibytes", limits.output_bytes >> 10}})};
    case run::Ending::kCrashed:
      return {Verdict::kRuntimeError, {}};
    default:
      return {Verdict::kError, {}};
  }
}

std::optional<Failure> grade(const run::Outcome& outcome, Batch batch, std::size_t index,
                             const run::Limits& limits) {
  const bool finished = outcome.ending == run::Ending::kFinished;
  if (finished && batch.is_right(index, outcome.output)) return std::nullopt;
  const auto [verdict, cause] =
      finished ? std::pair(Verdict::kWrongAnswer, batch.why_wrong(index, outcome.output))
               : verdict_on_ending(outcome, limits);
  return Failure{batch.text(index),
                 verdict,
                 outcome.output.substr(0, kKeptOutput),
                 outcome.errors,
                 both(cause, outcome.cause),
                 outcome.reads_a_file,
                 outcome.writes_a_file,
                 outcome.line};
}

/// A thread that dies leaves no exit status, only a missing answer.
bool broke_off(const Failure& failure) {
  return failure.verdict == Verdict::kRuntimeError ||
         (failure.verdict == Verdict::kWrongAnswer && trimmed(failure.output).empty());
}

class WorstUsage {
 public:
  void record(const run::Outcome& cold) {
    if (cold.ending != run::Ending::kFinished) return;
    const std::lock_guard lock(mutex_);
    const Usage before = worst_.value_or(Usage{});
    worst_ = {std::max(before.cpu_seconds, cold.cpu_seconds),
              std::max(before.peak_kb, cold.peak_kb)};
  }

  std::optional<Usage> get() const {
    const std::lock_guard lock(mutex_);
    return worst_;
  }

 private:
  mutable std::mutex mutex_;
  std::optional<Usage> worst_;
};

class ColdBackend : public Backend {
 public:
  ColdBackend(const run::Program& program, WorstUsage& worst)
      : runner_(program.cold_runner()), limits_(program.limits()), worst_(worst) {}

  Screening run(Batch batch) override {
    const std::string input = batch.text(0);
    const run::Outcome outcome = runner_->run({&input, 1}).at(0);
    if (outcome.ending == run::Ending::kWorkerLost) {
      throw HarnessError("a fresh process gave no outcome");
    }
    worst_.record(outcome);
    Screening screening{1, {}, outcome.cpu_seconds};
    if (auto failure = grade(outcome, batch, 0, limits_)) screening.misses = {{0, *failure}};
    return screening;
  }

 private:
  std::unique_ptr<run::Runner> runner_;
  run::Limits limits_;
  WorstUsage& worst_;
};

class WarmBackend : public Backend {
 public:
  WarmBackend(std::unique_ptr<run::Runner> runner, const run::Limits& limits)
      : runner_(std::move(runner)), limits_(limits) {}

  Screening run(Batch batch) override {
    const std::size_t offered = std::min(batch.size(), most_offered_);
    texts_.clear();
    for (std::size_t index = 0; index < offered; ++index) texts_.push_back(batch.text(index));
    const std::vector<run::Outcome> outcomes = runner_->run(texts_);
    Screening screening{outcomes.size()};
    if (outcomes.empty() || screening.ran > offered) throw HarnessError("a warm runner lost count");
    screening.cpu_seconds = outcomes.back().cpu_seconds;
    most_offered_ =
        screening.ran < offered ? 2 * screening.ran : std::max(most_offered_, 4 * offered);
    for (std::size_t index = 0; index < screening.ran; ++index) {
      if (auto failure = grade(outcomes[index], batch, index, limits_)) {
        screening.misses.push_back({index, std::move(*failure)});
      }
    }
    return screening;
  }

 private:
  std::unique_ptr<run::Runner> runner_;
  run::Limits limits_;
  std::size_t most_offered_ = 32;  ///< Follows what the runner gets through, to waste no text.
  std::vector<std::string> texts_;
};

class ProgramSubject : public Subject {
 public:
  ProgramSubject(std::shared_ptr<const run::Program> program, bool cold,
                 std::unique_ptr<Inspector> inspector)
      : program_(std::move(program)), cold_(cold), inspector_(std::move(inspector)) {}

  std::unique_ptr<Backend> fresh_backend() override {
    return std::make_unique<ColdBackend>(*program_, worst_);
  }

  std::vector<std::string> warm_modes() const override {
    return cold_ ? std::vector<std::string>() : program_->warm_modes();
  }

  std::unique_ptr<Backend> warm_backend(const std::string& mode) override {
    auto runner = program_->warm_runner(mode);
    return runner ? std::make_unique<WarmBackend>(std::move(runner), program_->limits()) : nullptr;
  }

  bool is_program() const override { return true; }

  void rule_out_the_machine(const Failure& failure) override {
    if (broke_off(failure) || failure.verdict == Verdict::kMemoryLimit) {
      program_->rule_out_the_machine(failure.output + failure.errors);
    }
  }

  Message refusal(const Failure& failure) override {
    return broke_off(failure) ? program_->refusal(failure.input, failure.errors) : Message();
  }

  Inspector* inspector() override { return inspector_.get(); }

  void describe(Result& result) const override {
    result.language = program_->language();
    for (const auto& [kind, message] : program_->warnings()) {
      result.warnings.push_back({kind, message});
    }
    result.worst = worst_.get();
  }

 private:
  const std::shared_ptr<const run::Program> program_;
  const bool cold_;
  const std::unique_ptr<Inspector> inspector_;
  WorstUsage worst_;
};

}  // namespace

std::unique_ptr<Subject> program_subject(std::shared_ptr<const run::Program> program, bool cold,
                                         std::unique_ptr<Inspector> inspector) {
  return std::make_unique<ProgramSubject>(std::move(program), cold, std::move(inspector));
}

}  // namespace tiltjudge

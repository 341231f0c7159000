#include "harness/judge/program_subject.h"

#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

/// Shares of a limit. Another machine may be twice as slow, but memory differs little.
constexpr double kNearTime = 0.5;
constexpr double kNearMemory = 0.75;

bool was_cut_off(const run::Outcome& outcome, const run::Limits& limits, double cutoff) {
  return (outcome.ending == run::Ending::kCpuLimit && cutoff < limits.cpu_seconds) ||
         (outcome.ending == run::Ending::kWallLimit && cutoff < limits.wall_seconds());
}

std::optional<Failure> grade(const run::Outcome& outcome, Batch batch, std::size_t index,
                             const run::Limits& limits, double cutoff) {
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
                 outcome.line,
                 std::nullopt,
                 was_cut_off(outcome, limits, cutoff),
                 finished ? batch.first_difference(index, outcome.output) : std::nullopt};
}

/// A thread that dies leaves no exit status, only a missing answer.
bool broke_off(const Failure& failure) {
  return failure.verdict == Verdict::kRuntimeError ||
         (failure.verdict == Verdict::kWrongAnswer && trimmed(failure.output).empty());
}

class WorstUsage {
 public:
  void record(const run::Outcome& cold, const std::string& input) {
    if (cold.ending != run::Ending::kFinished) return;
    const std::lock_guard lock(mutex_);
    const Usage before = worst_.value_or(Usage{});
    if (cold.cpu_seconds > before.cpu_seconds) slowest_ = input;
    if (cold.peak_kb > before.peak_kb) largest_ = input;
    worst_ = {std::max(before.cpu_seconds, cold.cpu_seconds),
              std::max(before.peak_kb, cold.peak_kb)};
  }

  void describe(Result& result, const run::Limits& limits) const {
    const std::lock_guard lock(mutex_);
    result.runs.worst = worst_;
    if (!worst_ || result.verdict != Verdict::kAccepted) return;
    const auto add = [&](const std::string& kind, double used, double limit, double near,
                         const std::string& input) {
      if (used < near * limit) return;
      const Message words("near." + kind,
                          {{"used", used}, {"limit", limit}, {"percent", 100 * used / limit}});
      result.runs.near_limits.push_back({kind, used / limit, words, input});
    };
    add("time", worst_->cpu_seconds, limits.cpu_seconds, kNearTime, slowest_);
    add("memory", worst_->peak_kb / 1024.0, limits.memory_mb, kNearMemory, largest_);
  }

 private:
  mutable std::mutex mutex_;
  std::optional<Usage> worst_;
  std::string slowest_;
  std::string largest_;
};

class RunnerBackend : public Backend {
 public:
  RunnerBackend(std::unique_ptr<run::Runner> runner, const run::Limits& limits)
      : runner_(std::move(runner)), limits_(limits) {}

  void cut_off_after(double seconds) override {
    cutoff_ = seconds;
    runner_->cut_off_after(seconds);
  }

 protected:
  run::Runner& runner() { return *runner_; }

  Screening graded(std::span<const run::Outcome> outcomes, Batch batch) const {
    Screening screening{outcomes.size(), {}, outcomes.back().cpu_seconds};
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
      if (auto failure = grade(outcomes[index], batch, index, limits_, cutoff_))
        screening.misses.push_back({index, std::move(*failure)});
    }
    return screening;
  }

 private:
  std::unique_ptr<run::Runner> runner_;
  run::Limits limits_;
  double cutoff_ = INFINITY;
};

class ColdBackend : public RunnerBackend {
 public:
  ColdBackend(const run::Program& program, WorstUsage& worst)
      : RunnerBackend(program.cold_runner(), program.limits()), worst_(worst) {}

  Screening run(Batch batch) override {
    const std::string input = batch.text(0);
    const std::vector<run::Outcome> outcomes = runner().run({&input, 1});
    if (outcomes.at(0).ending == run::Ending::kWorkerLost) {
      throw HarnessError("a fresh process gave no outcome");
    }
    worst_.record(outcomes[0], input);
    return graded(outcomes, batch);
  }

 private:
  WorstUsage& worst_;
};

class WarmBackend : public RunnerBackend {
 public:
  using RunnerBackend::RunnerBackend;

  Screening run(Batch batch) override {
    const std::size_t offered = std::min(batch.size(), most_offered_);
    texts_.clear();
    for (std::size_t index = 0; index < offered; ++index) texts_.push_back(batch.text(index));
    const std::vector<run::Outcome> outcomes = runner().run(texts_);
    const std::size_t ran = outcomes.size();
    if (ran == 0 || ran > offered) throw HarnessError("a warm runner lost count");
    most_offered_ = ran < offered ? 2 * ran : std::max(most_offered_, 4 * offered);
    return graded(outcomes, batch);
  }

 private:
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
  double time_limit() const override { return program_->limits().cpu_seconds; }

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
    result.identity.language = program_->language();
    for (const auto& [kind, message] : program_->warnings()) {
      result.warnings.push_back({kind, message});
    }
    worst_.describe(result, program_->limits());
  }

 private:
  const std::shared_ptr<const run::Program> program_;
  const bool cold_;
  const std::unique_ptr<Inspector> inspector_;
  WorstUsage worst_;
};

}  // namespace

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

Failure try_once(const run::Program& program, const Problem& problem, const std::string& input,
                 Usage& usage) {
  const auto inputs = problem.answered({&input, 1});
  const run::Outcome outcome = program.cold_runner()->run({&input, 1}).at(0);
  usage = {outcome.cpu_seconds, outcome.peak_kb};
  return grade(outcome, Batch(*inputs), 0, program.limits(), INFINITY)
      .value_or(Failure{input, Verdict::kAccepted, outcome.output.substr(0, kKeptOutput),
                        outcome.errors});
}

std::unique_ptr<Subject> program_subject(std::shared_ptr<const run::Program> program, bool cold,
                                         std::unique_ptr<Inspector> inspector) {
  return std::make_unique<ProgramSubject>(std::move(program), cold, std::move(inspector));
}

}  // namespace tiltjudge

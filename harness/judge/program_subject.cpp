#include "harness/judge/program_subject.h"

#include <fmt/core.h>

#include "harness/judge/answers.h"
#include "harness/support/errors.h"

namespace tiltjudge {
namespace {

/// The share of a warm worker's time that is spent on repeating its boards cold.
constexpr double kAuditShare = 0.03;
/// A failure keeps this much of the output; one that was `OLE` would otherwise hold a megabyte.
constexpr std::size_t kKeptOutput = 64 << 10;

std::pair<Verdict, std::string> verdict_on_ending(const run::Outcome& outcome,
                                                  const run::Limits& limits) {
  switch (outcome.ending) {
    case run::Ending::kCpuLimit:
      return {Verdict::kTimeLimit, fmt::format("over {:g} s of CPU time", limits.cpu_seconds)};
    case run::Ending::kWallLimit:
      return {Verdict::kTimeLimit,
              fmt::format("over {:g} s of wall time, with only {:.2f} s of CPU time",
                          limits.wall_seconds(), outcome.cpu_seconds)};
    case run::Ending::kMemoryLimit:
      return {Verdict::kMemoryLimit, fmt::format("over {} MB of memory", limits.memory_mb)};
    case run::Ending::kOutputLimit:
      return {Verdict::kOutputLimit,
              fmt::format("over {} KiB of output", limits.output_bytes >> 10)};
    case run::Ending::kCrashed:
      return {Verdict::kRuntimeError, outcome.cause};
    default:
      throw HarnessError("a fresh process gave no outcome");
  }
}

/// What the players of one program share.
class ProgramSubject : public Subject {
 public:
  ProgramSubject(std::unique_ptr<run::Program> built, Variant judged_as, bool cold,
                 Traffic& all_work)
      : program(std::move(built)),
        limits(program->limits()),
        warm_modes(cold ? std::vector<std::string>{} : program->warm_modes()),
        variant(judged_as),
        traffic(all_work) {}

  std::unique_ptr<Player> player() override;
  bool is_program() const override { return true; }

  std::optional<Warning> find_undefined_behaviour(std::span<const Board> boards,
                                                  double seconds) override {
    const auto runner = traffic.together([&] { return program->sanitized_runner(); });
    went_unchecked_ = !runner && program->has_sanitizers();
    if (!runner) return std::nullopt;
    const Budget budget(traffic, seconds);
    for (const Board& board : boards) {
      const std::string input = to_text(board);
      const run::Outcome outcome = traffic.together([&] { return runner->run({&input, 1}); }).at(0);
      if (outcome.ending == run::Ending::kCrashed && !outcome.cause.empty()) {
        return Warning{"undefined-behaviour", outcome.cause, board};
      }
      if (budget.is_spent()) break;
    }
    return std::nullopt;
  }

  void describe(Result& result) const override {
    result.language = program->language();
    result.mode = level < warm_modes.size() ? warm_modes[level] : "cold";
    for (const auto& [kind, message] : program->warnings())
      result.warnings.push_back({kind, message});
    if (went_unchecked_ && result.message.empty()) {
      result.message = "not checked for undefined behaviour: the build with sanitizers failed";
    }
    const std::lock_guard lock(mutex_);
    result.worst = worst_;
  }

  /// Gives up the mode at `distrusted`, unless another player already has.
  void demote(std::size_t distrusted) { level.compare_exchange_strong(distrusted, distrusted + 1); }

  void record(const run::Outcome& cold) {
    if (cold.ending != run::Ending::kFinished) return;
    const std::lock_guard lock(mutex_);
    const Usage before = worst_.value_or(Usage{});
    worst_ = {std::max(before.cpu_seconds, cold.cpu_seconds),
              std::max(before.peak_kb, cold.peak_kb)};
  }

  std::optional<Failure> grade(const run::Outcome& outcome, const Case& item) const {
    const bool finished = outcome.ending == run::Ending::kFinished;
    if (finished && is_right(outcome.output, item, variant)) return std::nullopt;
    auto [verdict, cause] =
        finished ? std::pair(Verdict::kWrongAnswer, why_wrong(outcome.output, item, variant))
                 : verdict_on_ending(outcome, limits);
    if (verdict != Verdict::kRuntimeError && !outcome.cause.empty()) {
      cause += (cause.empty() ? "" : "; ") + outcome.cause;
    }
    return Failure{item,           verdict, outcome.output.substr(0, kKeptOutput),
                   outcome.errors, cause,   outcome.reads_a_file};
  }

  const std::unique_ptr<run::Program> program;
  const run::Limits limits;
  const std::vector<std::string> warm_modes;
  const Variant variant;
  Traffic& traffic;
  std::atomic<std::size_t> level = 0;  ///< An index into `warm_modes`; past the end is cold.

 private:
  bool went_unchecked_ = false;
  mutable std::mutex mutex_;
  std::optional<Usage> worst_;
};

class ProgramPlayer : public Player {
 public:
  explicit ProgramPlayer(ProgramSubject& subject)
      : subject_(subject), cold_(subject.program->cold_runner()) {}

  Screening screen(std::span<const Case> cases) override {
    follow_level();
    if (warm_) return screen_warm(cases.first(std::min(cases.size(), batch_)));
    Screening screening{1};
    if (auto failure = run_cold(cases[0], false)) screening.misses.push_back({0, *failure});
    return screening;
  }

  std::optional<Failure> run_fresh(const Board& board, bool alone) override {
    return run_cold(solved(board), alone);
  }

  bool distrust_screening() override {
    if (warm_) subject_.demote(level_);
    return warm_ != nullptr;
  }

 private:
  void follow_level() {
    while (level_ != subject_.level) {
      level_ = subject_.level;
      warm_.reset();
      if (level_ >= subject_.warm_modes.size()) return;
      warm_ = subject_.traffic.together(
          [&] { return subject_.program->warm_runner(subject_.warm_modes[level_]); });
      if (!warm_) subject_.demote(level_);
    }
  }

  std::optional<Failure> run_cold(const Case& item, bool alone) {
    const std::string input = to_text(item.board);
    const auto run = [&] { return cold_->run({&input, 1}).at(0); };
    const run::Outcome outcome =
        alone ? subject_.traffic.alone(run) : subject_.traffic.together(run);
    subject_.record(outcome);
    return subject_.grade(outcome, item);
  }

  Screening screen_warm(std::span<const Case> cases) {
    const Stopwatch watch;
    inputs_.clear();
    for (const Case& item : cases) inputs_.push_back(to_text(item.board));
    const auto outcomes = subject_.traffic.together([&] { return warm_->run(inputs_); });
    if (outcomes.empty() || outcomes.size() > cases.size())
      throw HarnessError("a warm runner lost count");
    batch_ =
        outcomes.size() < cases.size() ? 2 * outcomes.size() : std::max(batch_, 4 * cases.size());
    audit_seconds_due_ += kAuditShare * watch.seconds();
    Screening screening{outcomes.size()};
    const std::size_t audited =
        audit_seconds_due_ > 0 ? audits_++ % outcomes.size() : outcomes.size();
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
      auto failure = grade_warm(outcomes[index], cases[index]);
      if (!failure && index == audited) failure = audit(cases[index]);
      if (failure) screening.misses.push_back({index, std::move(*failure)});
    }
    return screening;
  }

  std::optional<Failure> grade_warm(const run::Outcome& outcome, const Case& item) {
    if (outcome.ending != run::Ending::kWorkerLost) return subject_.grade(outcome, item);
    auto failure = run_cold(item, false);
    if (!failure) distrust_screening();
    return failure;
  }

  /// Repeats cold a board that passed warm.
  std::optional<Failure> audit(const Case& item) {
    const Stopwatch watch;
    auto failure = run_cold(item, false);
    audit_seconds_due_ -= watch.seconds();
    if (failure) distrust_screening();
    return failure;
  }

  ProgramSubject& subject_;
  std::unique_ptr<run::Runner> cold_;
  std::unique_ptr<run::Runner> warm_;
  std::size_t level_ = SIZE_MAX;  ///< That `warm_` was made for.
  std::size_t batch_ = 32;        ///< Follows what the runner gets through, to waste no text.
  std::vector<std::string> inputs_;
  double audit_seconds_due_ = 0;
  std::size_t audits_ = 0;
};

std::unique_ptr<Player> ProgramSubject::player() { return std::make_unique<ProgramPlayer>(*this); }

}  // namespace

std::unique_ptr<Subject> program_subject(std::unique_ptr<run::Program> program, Variant variant,
                                         bool cold, Traffic& traffic) {
  return std::make_unique<ProgramSubject>(std::move(program), variant, cold, traffic);
}

}  // namespace tiltjudge

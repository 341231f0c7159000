// A fresh run confirms a failure, with two exceptions that a class could not afford otherwise. Each
// holds only while nothing speaks against it; once something does, what it decided is run again.
//
// - A worker whose wrong answers have all recurred fresh, to the letter, is believed on most
// others.
// - A program that has used up the time limit on two inputs, and that ends at once whenever it
//   ends, is stuck rather than slow. A run of it that is cut off would not have ended either.
#include "harness/judge/every_case.h"

#include <map>
#include <set>

#include "harness/judge/executor.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr int kFirstConfirmed = 3;
constexpr int kConfirmingStride = 16;
/// For so long, every failure is confirmed. That is enough for all those of a native program.
constexpr double kAmpleConfirmingSeconds = 0.15;
/// Shares of the time limit within which a run ends at once. A fresh one also starts its runtime.
constexpr double kInstantShare = 1.0 / 256;
constexpr double kInstantFreshShare = 1.0 / 32;
constexpr std::size_t kMostKeptFailures = 12;
constexpr std::size_t kMostShownLines = 60;
constexpr std::size_t kMostShownBytes = 4096;

class EveryCase {
 public:
  EveryCase(Subject& subject, const Problem& problem, ExclusiveGate& gate, const Result& judged)
      : subject_(subject),
        problem_(problem),
        pool_(subject, problem, gate),
        mode_(judged.runs.mode) {
    if (const auto& example = judged.counterexample;
        example && judged.verdict == Verdict::kTimeLimit)
      timed_out_ = {example->found, example->failure.input};
  }

  std::vector<GroupRun> run(const std::vector<std::vector<NamedInput>>& groups) {
    std::vector<GroupRun> runs;
    do {
      runs.clear();
      believed_ = {};
      for (const auto& group : groups) runs.push_back(run_group(group));
    } while ((believed_.worker && !trusts_worker()) || (believed_.cut_off && !is_stuck()));
    return runs;
  }

 private:
  bool trusts_worker() const { return !has_differed_ && pool_.mode() == mode_; }

  bool is_stuck() const {
    Result measured;
    subject_.describe(measured);
    const double limit = subject_.time_limit();
    return timed_out_.size() > 1 && !is_ever_slow_ &&
           measured.runs.worst.value_or(Usage{}).cpu_seconds < kInstantFreshShare * limit;
  }

  GroupRun run_group(const std::vector<NamedInput>& group) {
    const Source source = source_of(problem_, group);
    GroupRun run;
    int runaways = 0;
    for (std::uint64_t part = 0; part < source.parts && runaways < kMostRunawaysInAGroup; ++part) {
      const auto inputs = source.part(part);
      for (std::size_t index = 0; index < inputs->size() && runaways < kMostRunawaysInAGroup;
           ++index) {
        const NamedInput& input = group[run.passed.size()];
        const std::optional<FailedCase> failure = outcome_of(input, Batch(*inputs).slice(index, 1));
        if (failure && is_runaway(failure->verdict)) ++runaways;
        if (failure) keep(*failure, input, run);
        run.passed.push_back(!failure);
      }
    }
    run.not_run = group.size() - run.passed.size();
    run.passed.resize(group.size());
    return run;
  }

  void keep(FailedCase failure, const NamedInput& input, GroupRun& run) const {
    if (run.failures.size() == kMostKeptFailures) return;
    failure.index = run.passed.size();
    failure.expected = shown(problem_.expected(input.read()));
    if (std::ranges::count(run.failures, failure.expected, &FailedCase::expected) == 0)
      run.failures.push_back(std::move(failure));
  }

  static std::string shown(std::string_view text) {
    return excerpt(text, kMostShownLines, kMostShownBytes);
  }

  std::optional<FailedCase> outcome_of(const NamedInput& input, Batch one) {
    if (const auto known = certain_.find(&input); known != certain_.end()) return known->second;
    const auto brief = [&](const Failure& failure) {
      return FailedCase{0, failure.verdict, shown(failure.input), "", shown(failure.output)};
    };
    // A worker saves a slow program nothing, and only its first time-out holds up other solutions.
    const bool is_fresh = !timed_out_.empty() && !is_stuck();
    const Screening seen = is_fresh ? run_to_the_end(one) : screen(one);
    if (seen.misses.empty() || !pool_[0].vouch_for(one, seen.misses[0]))
      return certain_[&input] = std::nullopt;
    const Failure& suspicion = seen.misses[0].failure;
    if (is_fresh && is_runaway(suspicion.verdict)) return certain_[&input] = brief(suspicion);
    if (believes(suspicion, one)) return brief(suspicion);
    const std::optional<Failure> failure = confirm(suspicion);
    return certain_[&input] = failure ? std::optional(brief(*failure)) : std::nullopt;
  }

  Screening run_to_the_end(Batch one) {
    std::optional<Failure> failure = pool_[0].run_fresh(one.ready().text(0));
    if (failure && failure->verdict == Verdict::kTimeLimit) timed_out_.insert(failure->input);
    return failure ? Screening{1, {{0, std::move(*failure)}}} : Screening{1};
  }

  Screening screen(Batch one) {
    const auto is_slow = [&](const Screening& seen) {
      return (seen.misses.empty() || !is_runaway(seen.misses[0].failure.verdict)) &&
             seen.cpu_seconds > kInstantShare * subject_.time_limit();
    };
    Screening seen = pool_[0].screen(one);
    // A runtime that has just started is slow on anything.
    if (!is_ever_slow_ && pool_.is_warm() && is_slow(seen))
      is_ever_slow_ = is_slow(pool_[0].screen(one));
    return seen;
  }

  bool believes(const Failure& suspicion, Batch one) {
    if (suspicion.was_cut_off) return is_stuck() && (believed_.cut_off = true);
    if (suspicion.verdict != Verdict::kWrongAnswer || !suspicion.warm_mode || !trusts_worker() ||
        ++wrong_answers_ <= kFirstConfirmed || wrong_answers_ % kConfirmingStride == 0 ||
        confirming_seconds_ < kAmpleConfirmingSeconds)
      return false;
    // What an earlier input left behind would seldom give the same answer twice.
    const Screening again = pool_[0].screen(one);
    return !again.misses.empty() && again.misses[0].failure.output == suspicion.output &&
           (believed_.worker = true);
  }

  std::optional<Failure> confirm(const Failure& suspicion) {
    const Stopwatch watch;
    const bool is_long = suspicion.verdict == Verdict::kTimeLimit;
    std::optional<Failure> failure = pool_[0].confirm(suspicion).failure;
    confirming_seconds_ += watch.seconds();
    const bool timed_out = failure && failure->verdict == Verdict::kTimeLimit;
    if (timed_out) timed_out_.insert(failure->input);
    is_ever_slow_ = is_ever_slow_ || (is_long && !timed_out);
    if (suspicion.verdict == Verdict::kWrongAnswer &&
        (!failure || failure->output != suspicion.output))
      has_differed_ = true;
    return failure;
  }

  struct Beliefs {
    bool worker = false;
    bool cut_off = false;
  };

  Subject& subject_;
  const Problem& problem_;
  ExecutorPool pool_;
  const std::string mode_;  ///< That the judge came to trust.
  std::map<const NamedInput*, std::optional<FailedCase>> certain_;
  Beliefs believed_;
  std::set<std::string> timed_out_;  ///< The inputs that took the whole limit.
  bool is_ever_slow_ = false;
  bool has_differed_ = false;
  int wrong_answers_ = 0;
  double confirming_seconds_ = 0;
};

}  // namespace

std::vector<GroupRun> run_every_case(Subject& subject, const Problem& problem,
                                     const std::vector<std::vector<NamedInput>>& groups,
                                     ExclusiveGate& gate, const Result& judged) {
  return EveryCase(subject, problem, gate, judged).run(groups);
}

}  // namespace tiltjudge

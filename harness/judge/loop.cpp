#include "harness/judge/loop.h"

#include <utility>

#include "harness/judge/comparison.h"
#include "harness/judge/conviction.h"
#include "harness/judge/every_case.h"
#include "harness/judge/inspector.h"
#include "harness/judge/sweep.h"
#include "harness/support/errors.h"

namespace tiltjudge {
namespace {

/// Stored cases run fresh, hardest first, for this long; C and C++ get through all of them.
constexpr double kMeasuringSeconds = 1;
constexpr std::ptrdiff_t kLeastMeasured = 6;
/// Of what remains of a budget. The rest is for the checks that follow, or for a failure.
constexpr double kMeasuringShare = 0.25;
constexpr double kFuzzingShare = 0.6;
constexpr std::size_t kMostOwnSanitized = 32;
constexpr std::size_t kMostFuzzedSanitized = 100;
/// These catch most wrong programs, so no further worker is started for them.
constexpr std::uint64_t kFirstCases = 8;
constexpr std::size_t kMostGivenRunFresh = 1000;
/// However slowly a process starts, every tenth of the first fuzzed inputs also runs fresh.
constexpr std::size_t kLeastSpotChecks = 32;
constexpr std::size_t kSpotCheckStride = 10;
constexpr std::size_t kMostCompared = 500;
/// For fresh runs of a program that is known to read unset memory.
constexpr double kProvokingSeconds = 2;
/// A program that has taken this long on one input is checked on the easiest ones first.
constexpr double kSlowSeconds = 0.05;
/// Fuzzing is weak evidence if it finds fewer new inputs than this, and takes so many runs for
/// each.
constexpr std::uint64_t kLeastFuzzedAnew = 10;
constexpr std::uint64_t kRunsPerInput = 10;

class Loop {
 public:
  explicit Loop(Judging& judging) : judging_(judging) {}

  void run() {
    judging_.read_ahead();
    executors_.deadline().stand_still_for([&] { executors_[0].warm_up(); });
    std::optional<Finding> finding = search();
    // What is accepted rests on what ran, and not on what was planned.
    if (!finding && !plan_.exhaustive) result_.evidence.is_fuzzed = result_.fuzzed_boards > 0;
    if (!finding) require_boards();
    if (!finding) judging_.in_time("left-out.memory", [&] { finding = check_memory(); });
    if (!finding && !judging_.in_time("left-out.comparing", [&] { compare(); }) &&
        plan_.most_slowdown)
      throw InputError("error.not-timed");
    if (subject_.is_program())
      result_.runs.cold_boards = std::min(executors_.fresh_inputs(), result_.runs.boards);
    if (finding) {
      convict(judging_, counterexample_from(*finding));
    } else {
      result_.evidence.coverage = coverage_->total();
      result_.verdict = Verdict::kAccepted;
      if (plan_.shard.count > 1) result_.evidence.marks = distinct_.marks();
      warn_of_weak_evidence();
      if (problem_.guessing() == Guessing::kUnasked && plan_.boards != 0U) try_guesses();
      note_inputs_set_aside();
    }
    result_.evidence.is_inferred =
        result_.evidence.is_fuzzed && problem_.guessing() != Guessing::kNone;
    judging_.warn_of_what_was_left_out();
  }

 private:
  using Step = PlaceInRun::Step;

  void warn_of_weak_evidence() {
    Messages doubts = problem_.doubts();
    if (doubts.empty() && fuzzed_anew_ < kLeastFuzzedAnew &&
        result_.fuzzed_boards > kRunsPerInput * fuzzed_anew_) {
      doubts.push_back(
          {"weak.few-inputs", {{"inputs", fuzzed_anew_}, {"runs", result_.fuzzed_boards}}});
    }
    for (Message& doubt : doubts)
      result_.warnings.push_back({std::string(kWeakEvidence), std::move(doubt)});
  }

  /// They come last, so that all else is as it would be without them.
  void try_guesses() {
    const Result before = result_;
    std::optional<Finding> finding;
    try {
      finding = fuzz(problem_.generated({plan_.seed, plan_.boards, plan_.shard}));
    } catch (const OutOfTime&) {
      // What was not asked for is not missed,
    } catch (const InputError&) {
      // and takes no verdict away.
    }
    result_.warnings = before.warnings;
    result_.evidence.is_fuzzed = result_.evidence.distinct > before.evidence.distinct;
    if (!finding) return;
    result_ = before;
    warn_of_guess(judging_, counterexample_from(*finding));
  }

  void note_inputs_set_aside() {
    if (distinct_.set_aside() > 0 && result_.evidence.is_fuzzed)
      result_.runs.notes.push_back({"note.set-aside", {{"runs", distinct_.set_aside()}}});
  }

  /// A check of memory may object to an input that the problem does not allow.
  void vet(std::vector<Warning>& warnings) const {
    std::erase_if(warnings, [&](const Warning& warning) {
      return warning.input &&
             (!problem_.is_credible(*warning.input, true) ||
              (problem_.guessing() == Guessing::kUnasked && !is_a_case(*warning.input)));
    });
    for (Warning& warning : warnings) {
      if (warning.input && problem_.is_guess(*warning.input))
        warning.message = Message("inferred.of-warning", {{"warning", warning.message}});
    }
  }

  bool is_a_case(const std::string& input) const {
    return std::ranges::any_of(plan_.cases, [&](const NamedInput& each) { return each.is(input); });
  }

  void require_boards() const {
    if (result_.runs.boards > 0) return;
    if (executors_.deadline().has_passed()) throw InputError("error.budget-spent");
    throw InputError(plan_.shard.count > 1 ? Message("error.no-boards-in-shard")
                                           : Message("error.nothing-to-run"));
  }

  std::optional<Finding> search() {
    std::optional<Finding> finding;
    const auto goes_on = [&](const char* left_out, auto phase) {
      judging_.in_time(left_out, [&] { finding = phase(); });
      return !finding;
    };
    const bool is_unasked = problem_.guessing() == Guessing::kUnasked;
    const Generation request{plan_.seed, plan_.boards, plan_.shard, !subject_.is_program()};
    const Source source = is_unasked ? Source() : problem_.generated(request);
    result_.evidence.is_fuzzed = plan_.exhaustive || source.parts > 0;
    try {
      finding = run_cases();
      result_.evidence.ran_all_cases = result_.runs.boards == plan_.cases.size();
    } catch (const OutOfTime&) {
      const std::size_t all = plan_.shard.share_of(plan_.cases).size();
      judging_.leave_out({"left-out.cases", {{"left", all - result_.runs.boards}, {"all", all}}});
    }
    if (finding) return finding;
    step_ = plan_.exhaustive ? Step::kExhaustive : Step::kMeasuring;
    if (plan_.exhaustive) {
      goes_on("left-out.exhaustive", [&] {
        return run_source(Phase::kExhaustive, *plan_.exhaustive, {.count_in_detail = false});
      });
      return finding;
    }
    if (!goes_on("left-out.measuring", [&] { return measure(); })) return finding;
    step_ = Step::kLater;
    if (!executors_.deadline().has_passed()) judging_.build_ahead(Verdict::kAccepted);
    if (plan_.boards == 0U) return std::nullopt;
    if (source.parts == 0) {
      if (!is_unasked) result_.runs.notes.push_back(problem_.why_nothing_is_generated());
      return std::nullopt;
    }
    dealt_parts_ = source.dealt_parts;
    fuzzing_ = true;
    fuzzing_ = !goes_on("left-out.fuzzing", [&] { return fuzz(source); }) ||
               !goes_on("left-out.spot-check", [&] { return spot_check(); }) ||
               !goes_on("left-out.largest", [&] { return run_largest(problem_.largest(request)); });
    return finding;
  }

  std::optional<Finding> run_cases() {
    std::vector<NamedInput> fresh;
    std::vector<NamedInput> rest;
    std::size_t given = 0;
    for (NamedInput& input : plan_.shard.share_of(plan_.cases)) {
      const bool is_fresh = input.is_given && given++ < kMostGivenRunFresh;
      (is_fresh ? fresh : rest).push_back(std::move(input));
    }
    if (given > fresh.size() && executors_.is_warm()) {
      result_.runs.notes.push_back(
          {"note.many-cases", {{"fresh", fresh.size()}, {"given", given}}});
    }
    cases_ = fresh.size() + rest.size();
    if (auto finding = run_source(Phase::kCases, source_of(problem_, std::move(fresh)),
                                  {.freshness = Freshness::kFresh}))
      return finding;
    return run_source(Phase::kCases, source_of(problem_, std::move(rest)),
                      {.alone_for = kFirstCases});
  }

  /// Repeats stored cases in fresh processes, for time and memory and to check the warm answers.
  std::optional<Finding> measure() {
    if (!subject_.is_program()) return std::nullopt;
    judging_.show(
        {.phase = Phase::kMeasuring, .seconds_left = kMeasuringSeconds + fuzzing_ahead()});
    const Budget budget(gate_, std::min(kMeasuringSeconds, share_of_budget(kMeasuringShare)));
    const std::vector<std::string> hardest = problem_.hardest();
    const auto middle = hardest.begin() + std::min(kLeastMeasured, std::ssize(hardest));
    if (auto finding =
            repeat_fresh(source_of(problem_, std::vector(hardest.begin(), middle)), nullptr))
      return finding;
    if (budget.is_spent()) return std::nullopt;
    return repeat_fresh(source_of(problem_, std::vector(middle, hardest.end())), &budget);
  }

  std::optional<Finding> fuzz(const Source& source) {
    const double seconds = plan_.boards ? plan_.most_seconds : plan_.seconds;
    const double allowed = share_of_budget(kFuzzingShare);
    const Budget budget(gate_, std::min(seconds, allowed));
    const double start = gate_.free_seconds();
    const std::uint64_t before = result_.runs.boards;
    const std::uint64_t known = distinct_.count();
    Sweep swept = sweep_counted(Phase::kFuzzing, source, {.budget = &budget});
    fuzzed_anew_ =
        distinct_.count() == DistinctInputs::kMost ? UINT32_MAX : distinct_.count() - known;
    result_.fuzzed_boards = result_.runs.boards - before;
    result_.runs.fuzzing_seconds = gate_.free_seconds() - start;
    result_.runs.fuzzing_cpu_seconds = swept.cpu_seconds;
    auto finding = settle(std::move(swept));
    if (finding) step_ = Step::kFuzzing;
    if (!finding && allowed < seconds && budget.is_spent()) throw OutOfTime();
    return finding;
  }

  std::optional<Finding> spot_check() {
    if (!executors_.is_warm() || result_.fuzzed_boards == 0) return std::nullopt;
    judging_.show({.phase = Phase::kSpotChecking});
    const std::vector<std::string> first = first_fuzzed(kLeastSpotChecks * kSpotCheckStride);
    std::vector<std::string> texts;
    for (std::size_t index = 0; index < first.size(); index += kSpotCheckStride)
      texts.push_back(first[index]);
    return repeat_fresh(source_of(problem_, texts), nullptr);
  }

  /// They need no answer to show a solution's time and memory.
  std::optional<Finding> run_largest(const Source& source) {
    if (source.parts == 0) return std::nullopt;
    const std::uint64_t before = result_.runs.boards;
    auto finding = run_source(Phase::kMeasuring, source, {.freshness = Freshness::kFresh});
    if (!finding && plan_.shard.count == 1 && result_.runs.boards == before)
      result_.runs.notes.emplace_back("note.no-largest");
    return finding;
  }

  std::vector<std::string> first_fuzzed(std::uint64_t most) const {
    return first_generated(problem_, plan_.seed, std::min(most, result_.fuzzed_boards),
                           plan_.shard);
  }

  void compare() {
    const auto yardstick = problem_.yardstick();
    if (!yardstick || !subject_.is_program()) return;
    judging_.show({.phase = Phase::kComparing});
    std::vector<std::string> inputs = first_fuzzed(kMostCompared);
    // The hardest come first and by turns, so that a slow program meets both kinds.
    const std::vector<std::string> hardest = problem_.hardest();
    for (std::size_t index = 0; index < hardest.size(); ++index)
      inputs.insert(inputs.begin() + std::min<long>(2 * index, std::ssize(inputs)), hardest[index]);
    if (inputs.empty()) inputs = inputs_to_sanitize();
    result_.runs.comparison = compare_times(judging_, *yardstick, inputs);
    if (plan_.most_slowdown) warn_of_slowdown(*plan_.most_slowdown);
  }

  void warn_of_slowdown(double most) {
    const std::optional<Comparison>& times = result_.runs.comparison;
    if (!times) throw InputError("error.not-timed");
    if (times->ratio() <= most) return;
    const Message words("warning.too-slow",
                        {{"ratio", times->ratio()}, {"most", most}, {"worst", times->worst_ratio}});
    result_.warnings.insert(result_.warnings.begin(),
                            {std::string(kTooSlow), words, times->worst_input});
  }

  /// What unset memory holds differs between processes, so such a read may well fail in one.
  std::optional<Finding> check_memory() {
    Inspector* inspector = subject_.inspector();
    if (inspector == nullptr || !inspector->checks_memory()) return std::nullopt;
    judging_.show({.phase = Phase::kSanitizing});
    judging_.build_now(Verdict::kAccepted);
    std::vector<std::string> inputs = inputs_to_sanitize();
    std::vector<Warning> warnings = inspector->check_accepted(inputs, executors_.deadline());
    vet(warnings);
    std::ranges::move(warnings, std::back_inserter(result_.warnings));
    if (executors_.deadline().has_passed()) throw OutOfTime();
    const auto unset = std::ranges::find(result_.warnings, kUninitialised, &Warning::kind);
    if (unset == result_.warnings.end() || inputs.empty()) return std::nullopt;
    if (unset->input) inputs.insert(inputs.begin(), kSpotCheckStride, *unset->input);
    Source again = source_of(problem_, inputs);
    again = {UINT64_MAX, [part = again.part](std::uint64_t) { return part(0); }};
    const Budget budget(gate_, kProvokingSeconds);
    return repeat_fresh(again, &budget);
  }

  double share_of_budget(double share) const {
    return share * executors_.deadline().seconds_left();
  }
  double fuzzing_ahead() const { return plan_.boards || plan_.exhaustive ? 0 : plan_.seconds; }

  /// For inputs that have been counted already.
  std::optional<Finding> repeat_fresh(const Source& source, const Budget* budget) {
    SweepOptions options{budget, false, Freshness::kSpotCheck};
    options.on_long_wait = [&] { judging_.show_long_wait(); };
    return settle(sweep(source, problem_, executors_, judging_.cores, options));
  }

  /// The share of the phase that is done, where its end is known.
  std::optional<double> fraction_of(Phase phase, const Source& source, std::uint64_t inputs,
                                    std::uint64_t parts) const {
    const auto share = [](auto part, auto whole) { return 1.0 * part / whole; };
    if (phase == Phase::kCases) return share(result_.runs.boards + inputs, cases_);
    if (phase == Phase::kExhaustive || phase == Phase::kMeasuring)
      return share(parts, source.parts);
    if (!plan_.boards) return std::nullopt;
    return share(inputs * plan_.shard.count, *plan_.boards);
  }

  Sweep sweep_counted(Phase phase, const Source& source, SweepOptions options) {
    const Stopwatch watch;
    options.on_progress = [&](std::uint64_t inputs, std::uint64_t parts) {
      Progress progress{
          {}, phase, result_.runs.boards + inputs, fraction_of(phase, source, inputs, parts)};
      if (!progress.fraction) {
        progress.seconds_left = options.budget->seconds_left();
      } else if (*progress.fraction > 0) {
        progress.seconds_left = watch.seconds() * (1 / *progress.fraction - 1) + fuzzing_ahead();
      }
      judging_.show(progress);
    };
    options.on_long_wait = [&] { judging_.show_long_wait(); };
    options.distinct = &distinct_;
    options.on_progress(0, 0);
    Sweep swept = sweep(source, problem_, executors_, judging_.cores, options);
    result_.runs.boards += swept.inputs;
    // Other threads may have gone on past a failure.
    result_.evidence.distinct = std::min(distinct_.count(), result_.runs.boards);
    result_.evidence.has_more = result_.evidence.distinct == DistinctInputs::kMost;
    result_.evidence.unseen = distinct_.unseen();
    coverage_->merge(*swept.coverage);
    return swept;
  }

  std::optional<Finding> run_source(Phase phase, const Source& source, SweepOptions options) {
    return settle(sweep_counted(phase, source, std::move(options)));
  }

  std::optional<Finding> settle(Sweep swept) {
    if (swept.unrepeated) warn_of_unrepeated(*swept.unrepeated);
    if (swept.error && !swept.finding) std::rethrow_exception(swept.error);
    return std::move(swept.finding);
  }

  PlaceInRun place_of(const Finding& finding) const {
    using enum PlaceInRun::Step;
    const std::uint64_t first = finding.part * kPartSize;
    const std::uint64_t position =
        step_ == kCases               ? plan_.shard.position_of(result_.runs.boards - 1)
        : step_ == kExhaustive        ? (finding.part << 32) + finding.index
        : step_ != kFuzzing           ? 0
        : finding.part < dealt_parts_ ? plan_.shard.position_of(finding.index, first)
                                      : first + finding.index;
    return {step_, position, plan_.cases.size()};
  }

  Counterexample counterexample_from(const Finding& finding) const {
    Counterexample example{finding.failure};
    example.found = finding.failure.input;
    example.found_size = problem_.size_of(example.found);
    example.fresh_runs = finding.fresh_runs;
    example.fresh_failures = 1;
    example.maker = finding.maker;
    example.place = place_of(finding);
    if (fuzzing_) {
      example.boards_to_repeat =
          std::min((finding.part + 1) * kPartSize, plan_.boards.value_or(UINT64_MAX));
      return example;
    }
    const auto named = std::ranges::find_if(
        plan_.cases, [&](const NamedInput& input) { return input.is(example.found); });
    if (named != plan_.cases.end()) example.origin = named->name;
    return example;
  }

  /// Some of the user's own cases, then the stored ones.
  std::vector<std::string> inputs_to_sanitize() const {
    std::vector<std::string> stored = problem_.hardest();
    if (stored.empty()) stored = first_fuzzed(kMostFuzzedSanitized);
    Result measured;
    subject_.describe(measured);
    if (measured.runs.worst.value_or(Usage{}).cpu_seconds > kSlowSeconds)
      std::ranges::reverse(stored);
    std::vector<std::string> inputs;
    for (const NamedInput& input : plan_.cases) {
      if (inputs.size() == kMostOwnSanitized) break;
      if (input.file.empty() && std::ranges::count(stored, input.text) == 0)
        inputs.push_back(input.text);
    }
    inputs.insert(inputs.end(), stored.begin(), stored.end());
    return inputs;
  }

  void warn_of_unrepeated(const Failure& failure) {
    if (std::exchange(warned_of_unrepeated_, true)) return;
    result_.warnings.push_back(
        {"unrepeatable", Message("warning.unrepeatable", {{"verdict", code_of(failure.verdict)}}),
         failure.input});
  }

  Judging& judging_;
  Subject& subject_ = judging_.subject;
  const Problem& problem_ = judging_.problem;
  const Plan& plan_ = judging_.plan;
  ExclusiveGate& gate_ = judging_.gate;
  Result& result_ = judging_.result;
  ExecutorPool& executors_ = judging_.executors;
  std::size_t cases_ = 0;  ///< Of this shard.
  std::unique_ptr<CoverageCounter> coverage_ = problem_.coverage_counter();
  DistinctInputs distinct_{plan_.is_known};
  std::uint64_t fuzzed_anew_ = 0;
  Step step_ = Step::kCases;
  std::uint64_t dealt_parts_ = 0;
  bool fuzzing_ = false;
  bool warned_of_unrepeated_ = false;
};

}  // namespace

void run_loop(Subject& subject, const Problem& problem, const Plan& plan, ExclusiveGate& gate,
              SpareCores& cores, Result& result) {
  {
    Judging judging(subject, problem, plan, gate, cores, result);
    Loop(judging).run();
  }
  if (plan.scored.empty()) return;
  // What was accepted in full has been right on more than these.
  if (result.verdict == Verdict::kAccepted &&
      std::ranges::count(result.warnings, "incomplete", &Warning::kind) == 0) {
    Grade& grade = result.grade.emplace();
    for (const auto& group : plan.scored) grade.runs.push_back({std::vector(group.size(), true)});
    return;
  }
  plan.on_progress({result.name, Phase::kScoring});
  result.grade = Grade{run_every_case(subject, problem, plan.scored, gate, result)};
}

}  // namespace tiltjudge

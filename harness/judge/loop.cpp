#include "harness/judge/loop.h"

#include <utility>

#include "harness/judge/inspector.h"
#include "harness/judge/shrink_failure.h"
#include "harness/judge/sweep.h"
#include "harness/support/errors.h"
namespace tiltjudge {
namespace {

/// Stored cases run fresh, hardest first, for this long; C and C++ get through all of them.
constexpr double kMeasuringSeconds = 1;
constexpr std::size_t kLeastMeasured = 6;
constexpr std::size_t kMostOwnSanitized = 32;
/// These catch most wrong programs, so no further worker is started for them.
constexpr std::ptrdiff_t kFirstCases = 8;
constexpr std::size_t kMostGivenRunFresh = 1000;
/// However slowly a process starts, every tenth of the first fuzzed inputs also runs fresh.
constexpr std::size_t kLeastAudited = 32;
constexpr std::size_t kAuditStride = 10;
/// For fresh runs of a program that is known to read unset memory.
constexpr double kProvokingSeconds = 2;
/// A program that has taken this long on one input is checked on the easiest ones first.
constexpr double kSlowSeconds = 0.05;

Source listed_inputs(const Problem& problem, std::vector<std::string> texts) {
  const std::uint64_t parts = parts_for(texts.size());
  return {parts, [&problem, texts = std::move(texts)](std::uint64_t part) {
            const auto rest = std::span(texts).subspan(part * kPartSize);
            return problem.answered(rest.first(std::min(rest.size(), kPartSize)));
          }};
}

class Loop {
 public:
  Loop(Subject& subject, const Problem& problem, const Plan& plan, ExclusiveGate& gate,
       Result& result)
      : subject_(subject),
        problem_(problem),
        plan_(plan),
        gate_(gate),
        result_(result),
        executors_(subject, problem, gate) {}
  ~Loop() { result_.mode = executors_.mode(); }

  void run() {
    if (const auto finding = search()) return convict(*finding);
    if (result_.boards == 0) throw InputError("this shard has no boards to run");
    if (const auto finding = check_memory()) return convict(*finding);
    count_cold_boards();
    result_.coverage = coverage_->total();
    result_.verdict = Verdict::kAccepted;
  }

 private:
  void show(Phase phase) const { plan_.on_progress({result_.name, phase, result_.boards}); }

  void count_cold_boards() {
    if (subject_.is_program())
      result_.cold_boards = std::min(executors_.fresh_inputs(), result_.boards);
  }

  std::optional<Finding> search() {
    if (auto finding = run_cases()) return finding;
    if (plan_.exhaustive) {
      executors_.resize(plan_.jobs);
      return run_source(Phase::kExhaustive, *plan_.exhaustive, {.count_in_detail = false});
    }
    if (auto finding = measure()) return finding;
    if (plan_.boards == 0U) return std::nullopt;
    fuzzing_ = true;
    const Source source =
        problem_.generated({plan_.seed, plan_.boards, plan_.shard, !subject_.is_program()});
    if (auto finding = fuzz(source)) return finding;
    if (auto finding = audit(source)) return finding;
    fuzzing_ = false;
    return std::nullopt;
  }

  std::optional<Finding> run_cases() {
    std::vector<std::string> fresh;
    std::vector<std::string> rest;
    std::size_t given = 0;
    for (NamedInput& input : plan_.shard.share_of(plan_.cases)) {
      const bool is_fresh = input.is_given && given++ < kMostGivenRunFresh;
      (is_fresh ? fresh : rest).push_back(std::move(input.text));
    }
    if (given > fresh.size() && executors_.is_warm()) {
      result_.notes.push_back({"note.many-cases", {{"fresh", fresh.size()}, {"given", given}}});
    }
    executors_.resize(static_cast<int>(std::clamp<std::size_t>(fresh.size(), 1, plan_.jobs)));
    auto finding =
        run_source(Phase::kCases, listed_inputs(problem_, std::move(fresh)), {.is_fresh = true});
    if (finding) return finding;
    const auto middle = rest.begin() + std::min(kFirstCases, std::ssize(rest));
    executors_.resize(1);
    finding = run_source(Phase::kCases, listed_inputs(problem_, {rest.begin(), middle}), {});
    if (finding || middle == rest.end()) return finding;
    executors_.resize(plan_.jobs);
    return run_source(Phase::kCases, listed_inputs(problem_, {middle, rest.end()}), {});
  }

  /// Repeats stored cases in fresh processes, for time and memory and to check the warm answers.
  std::optional<Finding> measure() {
    if (!subject_.is_program()) return std::nullopt;
    show(Phase::kMeasuring);
    const Budget budget(gate_, kMeasuringSeconds);
    std::size_t measured = 0;
    for (const std::string& input : problem_.hardest()) {
      if (measured++ >= kLeastMeasured && budget.is_spent()) break;
      const auto suspicion = executors_[0].audit(input);
      if (!suspicion) continue;
      if (const auto [failure, runs] = executors_[0].confirm(*suspicion); failure) {
        return {{*failure, runs}};
      }
      warn_of_unrepeated(*suspicion);
    }
    return std::nullopt;
  }

  std::optional<Finding> fuzz(const Source& source) {
    executors_.resize(plan_.jobs);
    const Budget budget(gate_, plan_.seconds);
    const double start = gate_.free_seconds();
    const std::uint64_t before = result_.boards;
    auto finding =
        run_source(Phase::kFuzzing, source, {.budget = plan_.boards ? nullptr : &budget});
    result_.fuzzed_boards = result_.boards - before;
    result_.fuzzing_seconds = gate_.free_seconds() - start;
    return finding;
  }

  std::optional<Finding> audit(const Source& fuzzed) {
    if (!executors_.is_warm()) return std::nullopt;
    show(Phase::kAuditing);
    const auto first = fuzzed.part(0);
    const std::size_t end = std::min<std::uint64_t>(
        {first->size(), result_.fuzzed_boards, kLeastAudited * kAuditStride});
    std::vector<std::string> texts;
    for (std::size_t index = 0; index < end; index += kAuditStride)
      texts.push_back(first->text(index));
    return repeat_fresh(listed_inputs(problem_, std::move(texts)), nullptr);
  }

  /// What unset memory holds differs between processes, so such a read may well fail in one.
  std::optional<Finding> check_memory() {
    Inspector* inspector = subject_.inspector();
    if (inspector == nullptr) return std::nullopt;
    show(Phase::kSanitizing);
    std::vector<std::string> inputs = inputs_to_sanitize();
    std::ranges::move(inspector->check_accepted(inputs), std::back_inserter(result_.warnings));
    const auto unset = std::ranges::find(result_.warnings, kUninitialised, &Warning::kind);
    if (unset == result_.warnings.end()) return std::nullopt;
    if (unset->input) inputs.insert(inputs.begin(), kAuditStride, *unset->input);
    Source again = listed_inputs(problem_, std::move(inputs));
    again = {UINT64_MAX, [part = again.part](std::uint64_t) { return part(0); }};
    const Budget budget(gate_, kProvokingSeconds);
    return repeat_fresh(again, &budget);
  }

  /// For inputs that have been counted already.
  std::optional<Finding> repeat_fresh(const Source& source, const Budget* budget) {
    return settle(sweep(source, problem_, executors_, {budget, false, /*is_fresh=*/true}));
  }

  std::optional<Finding> run_source(Phase phase, const Source& source, SweepOptions options) {
    const bool ends = options.budget == nullptr && source.parts > 1;
    options.on_progress = [&](std::uint64_t inputs, std::uint64_t parts) {
      Progress progress{result_.name, phase, result_.boards + inputs};
      if (ends) progress.fraction = static_cast<double>(parts) / static_cast<double>(source.parts);
      plan_.on_progress(progress);
    };
    Sweep swept = sweep(source, problem_, executors_, options);
    result_.boards += swept.inputs;
    coverage_->merge(*swept.coverage);
    return settle(std::move(swept));
  }

  std::optional<Finding> settle(Sweep swept) {
    if (swept.unrepeated) warn_of_unrepeated(*swept.unrepeated);
    if (swept.error && !swept.finding) std::rethrow_exception(swept.error);
    return std::move(swept.finding);
  }

  void convict(const Finding& finding) {
    executors_.resize(1);
    subject_.rule_out_the_machine(finding.failure);
    count_cold_boards();
    result_.verdict = finding.failure.verdict;
    Counterexample& example = result_.counterexample.emplace(counterexample_from(finding));
    const auto on_progress = [&](const std::string& smallest, std::size_t tried) {
      plan_.on_progress({result_.name, Phase::kShrinking, tried, {}, problem_.size_of(smallest)});
    };
    try {
      shrink_failure(example, problem_, executors_[0], plan_.shrink_seconds, on_progress);
    } catch (...) {
      complete(example);
      throw;
    }
    complete(example);
    example.failure.cause = both(example.failure.cause, subject_.refusal(example.failure));
    show(Phase::kDiagnosing);
    if (plan_.diagnoses) result_.diagnosis = problem_.diagnose(example, executors_[0], plan_.seed);
    if (Inspector* inspector = subject_.inspector()) inspector->examine_failure(result_);
  }

  Counterexample counterexample_from(const Finding& finding) const {
    Counterexample example{finding.failure};
    example.found = finding.failure.input;
    example.found_size = problem_.size_of(example.found);
    example.fresh_runs = finding.fresh_runs;
    example.fresh_failures = 1;
    if (fuzzing_) {
      example.boards_to_repeat =
          std::min((finding.part + 1) * kPartSize, plan_.boards.value_or(UINT64_MAX));
      return example;
    }
    const auto named = std::ranges::find(plan_.cases, example.found, &NamedInput::text);
    if (named != plan_.cases.end()) example.origin = named->name;
    return example;
  }

  void complete(Counterexample& example) const {
    const std::string& input = example.failure.input;
    example.expected = problem_.expected(input);
    example.illustration = problem_.illustrate(example.failure);
    if (!plan_.save_folder.empty()) example.saved_as = problem_.save(plan_.save_folder, input);
  }

  /// Some of the user's own cases, then the stored ones.
  std::vector<std::string> inputs_to_sanitize() const {
    std::vector<std::string> stored = problem_.hardest();
    Result measured;
    subject_.describe(measured);
    if (measured.worst.value_or(Usage{}).cpu_seconds > kSlowSeconds) std::ranges::reverse(stored);
    std::vector<std::string> inputs;
    for (const auto& [name, text, is_given] : plan_.cases) {
      if (inputs.size() == kMostOwnSanitized) break;
      if (std::ranges::count(stored, text) == 0) inputs.push_back(text);
    }
    inputs.insert(inputs.end(), stored.begin(), stored.end());
    return inputs;
  }

  /// A time limit that was met once the harness was quiet is no fault of the solution.
  void warn_of_unrepeated(const Failure& failure) {
    if (failure.verdict == Verdict::kTimeLimit || std::exchange(warned_of_unrepeated_, true))
      return;
    result_.warnings.push_back(
        {"unrepeatable", Message("warning.unrepeatable", {{"verdict", code_of(failure.verdict)}}),
         failure.input});
  }

  Subject& subject_;
  const Problem& problem_;
  const Plan& plan_;
  ExclusiveGate& gate_;
  Result& result_;
  ExecutorPool executors_;
  std::unique_ptr<CoverageCounter> coverage_ = problem_.coverage_counter();
  bool fuzzing_ = false;
  bool warned_of_unrepeated_ = false;
};

}  // namespace

void run_loop(Subject& subject, const Problem& problem, const Plan& plan, ExclusiveGate& gate,
              Result& result) {
  Loop(subject, problem, plan, gate, result).run();
}

}  // namespace tiltjudge

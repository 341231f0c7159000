#include "harness/judge/loop.h"

#include <utility>

#include "harness/judge/shrink_failure.h"
#include "harness/judge/sweep.h"
#include "harness/support/errors.h"

namespace tiltjudge {
namespace {

/// Stored cases run fresh, hardest first, for this long; C and C++ get through all of them.
constexpr double kMeasuringSeconds = 1;
constexpr std::size_t kLeastMeasured = 6;
constexpr double kSanitizerSeconds = 1.5;
constexpr std::size_t kMostOwnSanitized = 32;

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
    if (subject_.is_program()) warn_of_undefined_behaviour(inputs_to_sanitize());
    result_.coverage = coverage_->total();
    result_.verdict = Verdict::kAccepted;
  }

 private:
  void show(Phase phase) const { plan_.on_progress({result_.name, phase, result_.boards}); }

  std::optional<Finding> search() {
    if (auto finding = run_cases()) return finding;
    if (plan_.exhaustive) {
      executors_.resize(plan_.jobs);
      return run_source(Phase::kExhaustive, *plan_.exhaustive, {.count_in_detail = false});
    }
    if (auto finding = measure()) return finding;
    return fuzz();
  }

  std::optional<Finding> run_cases() {
    std::vector<std::string> texts;
    for (NamedInput& input : plan_.shard.share_of(plan_.cases)) {
      texts.push_back(std::move(input.text));
    }
    return run_source(Phase::kCases, listed_inputs(problem_, std::move(texts)), {});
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

  std::optional<Finding> fuzz() {
    if (plan_.boards == 0U) return std::nullopt;
    executors_.resize(plan_.jobs);
    const Source source =
        problem_.generated({plan_.seed, plan_.boards, plan_.shard, !subject_.is_program()});
    const Budget budget(gate_, plan_.seconds);
    const double start = gate_.free_seconds();
    const std::uint64_t before = result_.boards;
    fuzzing_ = true;
    auto finding =
        run_source(Phase::kFuzzing, source, {.budget = plan_.boards ? nullptr : &budget});
    result_.fuzzed_boards = result_.boards - before;
    result_.fuzzing_seconds = gate_.free_seconds() - start;
    return finding;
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
    if (swept.unrepeated) warn_of_unrepeated(*swept.unrepeated);
    if (swept.error && !swept.finding) std::rethrow_exception(swept.error);
    return std::move(swept.finding);
  }

  void convict(const Finding& finding) {
    executors_.resize(1);
    result_.verdict = finding.failure.verdict;
    Counterexample& example = result_.counterexample.emplace(counterexample_from(finding));
    const auto on_progress = [&](const std::string& smallest, std::size_t tried) {
      plan_.on_progress({result_.name, Phase::kShrinking, tried, {}, problem_.size_of(smallest)});
    };
    try {
      shrink_failure(example, problem_, executors_[0], on_progress);
    } catch (...) {
      complete(example);
      throw;
    }
    complete(example);
    show(Phase::kDiagnosing);
    result_.diagnosis = problem_.diagnose(example, executors_[0], plan_.seed);
    if (result_.verdict == Verdict::kRuntimeError || example.is_flaky()) {
      warn_of_undefined_behaviour({&example.failure.input, 1});
    }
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
    const std::vector<std::string> stored = problem_.hardest();
    std::vector<std::string> inputs;
    for (const auto& [name, text] : plan_.cases) {
      if (inputs.size() == kMostOwnSanitized) break;
      if (std::ranges::count(stored, text) == 0) inputs.push_back(text);
    }
    inputs.insert(inputs.end(), stored.begin(), stored.end());
    return inputs;
  }

  void warn_of_undefined_behaviour(std::span<const std::string> inputs) {
    show(Phase::kSanitizing);
    if (auto warning = subject_.find_undefined_behaviour(inputs, kSanitizerSeconds)) {
      result_.warnings.push_back(std::move(*warning));
    }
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

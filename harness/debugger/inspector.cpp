#include "harness/debugger/inspector.h"

#include <algorithm>

#include "harness/debugger/memory_check.h"
#include "harness/debugger/suspects.h"

namespace tiltjudge::debugger {
namespace {

class SourceInspector : public Inspector {
 public:
  explicit SourceInspector(const Inspection& inspection) : inspection_(inspection) {}

  bool checks_memory() const override { return inspection_.program.has_sanitizers(); }

  void read_source() const override {
    if (checks_memory())
      inspection_.gate.shared([&] { return instrumenter_->parse(inspection_.program.text()); });
  }

  void prepare(Verdict verdict, const std::string& input, std::stop_token stop) override {
    if (verdict != Verdict::kAccepted && !inspection_.plan.examines_failures) return;
    if (verdict != Verdict::kAccepted && inspection_.plan.finds_suspects) search_from(input, stop);
    if (checks_memory_after(verdict) && !stop.stop_requested())
      build_for_memory_checks(inspection_);
  }

  std::vector<Warning> check_accepted(std::span<const std::string> inputs,
                                      const Deadline& deadline) override {
    return checks_memory() ? check_memory(inputs, true, deadline) : std::vector<Warning>();
  }

  void examine_failure(Result& result, const Deadline& deadline,
                       const ExplanationTime& time) override {
    const Counterexample& example = result.counterexample.value();
    const Plan& plan = inspection_.plan;
    if (!plan.examines_failures) return;
    if (checks_memory_after(result.verdict)) {
      if (deadline.has_passed()) throw OutOfTime();
      plan.on_progress({result.name, Phase::kSanitizing});
      const std::array inputs{example.failure.input, example.found};
      std::ranges::move(check_memory(inputs, false, deadline), std::back_inserter(result.warnings));
    }
    if (!plan.finds_suspects) return;
    const double left = deadline.seconds_left();
    plan.on_progress({.name = result.name,
                      .phase = Phase::kSearching,
                      .seconds_left = std::min(left, kAmpleSuspectSeconds)});
    Search* search = can_search(example, deadline) ? &search_from(example.found, {}) : nullptr;
    find_suspects(inspection_, search, result, deadline, time.for_search());
    if (search != nullptr) search->rest();
    if (left < kAmpleSuspectSeconds && result.suspects.empty()) throw OutOfTime();
  }

 private:
  /// Whoever comes first begins it, and any other waits.
  Search& search_from(const std::string& input, const std::stop_token& stop) {
    const std::lock_guard lock(mutex_);
    if (!search_) search_ = std::make_unique<Search>(inspection_, *instrumenter_, input, stop);
    return *search_;
  }

  bool checks_memory_after(Verdict verdict) const {
    return checks_memory() && (verdict == Verdict::kAccepted || verdict == Verdict::kRuntimeError ||
                               (verdict == Verdict::kWrongAnswer &&
                                inspection_.plan.checks_memory_after_wrong_answer));
  }

  std::vector<Warning> check_memory(std::span<const std::string> inputs, bool is_accepted,
                                    const Deadline& deadline) const {
    std::vector<Warning> sanitized;
    std::vector<Warning> unset;
    const int threads = std::min(inspection_.plan.jobs, 2);
    run_on_threads(threads, [&](int job) {
      if (job == 0) sanitized = check_with_sanitizers(inspection_, inputs, is_accepted, deadline);
      if (job == threads - 1)
        unset = check_unset_memory(inspection_, inputs, is_accepted, deadline);
    });
    // Unset memory explains what else the sanitized build did, short of a report.
    if (!unset.empty())
      std::erase_if(sanitized, [](const Warning& each) { return each.line == 0; });
    std::ranges::move(sanitized, std::back_inserter(unset));
    return unset;
  }

  Inspection inspection_;
  const std::unique_ptr<Instrumenter> instrumenter_ = instrumenter_for(inspection_.program);
  std::mutex mutex_;
  std::unique_ptr<Search> search_;
};

}  // namespace

std::unique_ptr<Inspector> make_inspector(const Inspection& inspection) {
  return std::make_unique<SourceInspector>(inspection);
}

}  // namespace tiltjudge::debugger

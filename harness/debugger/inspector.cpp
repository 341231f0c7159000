#include "harness/debugger/inspector.h"

#include <algorithm>

#include "harness/debugger/memory_check.h"
#include "harness/debugger/search/round.h"
#include "harness/debugger/suspects.h"

namespace tiltjudge::debugger {
namespace {

class SourceInspector : public Inspector {
 public:
  explicit SourceInspector(const Inspection& inspection) : inspection_(inspection) {}

  bool checks_memory() const override { return inspection_.program.has_sanitizers(); }

  void prepare(Verdict verdict) const override {
    if (verdict != Verdict::kAccepted && !inspection_.plan.examines_failures) return;
    if (verdict != Verdict::kAccepted && inspection_.plan.finds_suspects)
      Round::build_first(inspection_);
    if (checks_memory_after(verdict)) build_for_memory_checks(inspection_);
  }

  std::vector<Warning> check_accepted(std::span<const std::string> inputs,
                                      const Deadline& deadline) override {
    return checks_memory() ? check_memory(inputs, true, deadline) : std::vector<Warning>();
  }

  void examine_failure(Result& result, const Deadline& deadline) override {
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
    find_suspects(inspection_, result, deadline);
    if (left < kAmpleSuspectSeconds && result.suspects.empty()) throw OutOfTime();
  }

 private:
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
      if (job == threads - 1) unset = check_unset_memory(inspection_, inputs, deadline);
    });
    // Unset memory explains what else the sanitized build did, short of a report.
    if (!unset.empty())
      std::erase_if(sanitized, [](const Warning& each) { return each.line == 0; });
    std::ranges::move(sanitized, std::back_inserter(unset));
    return unset;
  }

  Inspection inspection_;
};

}  // namespace

std::unique_ptr<Inspector> make_inspector(const Inspection& inspection) {
  return std::make_unique<SourceInspector>(inspection);
}

}  // namespace tiltjudge::debugger

#include "harness/debug/inspector.h"

#include <algorithm>

#include "harness/debug/memory_check.h"
#include "harness/debug/suspects.h"

namespace tiltjudge::debug {
namespace {

class SourceInspector : public Inspector {
 public:
  explicit SourceInspector(const Inspection& inspection) : inspection_(inspection) {}

  std::vector<Warning> check_accepted(std::span<const std::string> inputs) override {
    return check_memory(inputs, true);
  }

  void examine_failure(Result& result) override {
    const Counterexample& example = result.counterexample.value();
    const Plan& plan = inspection_.plan;
    if (result.verdict == Verdict::kRuntimeError ||
        (result.verdict == Verdict::kWrongAnswer && plan.checks_memory_after_wrong_answer)) {
      const std::array inputs{example.failure.input, example.found};
      std::ranges::move(check_memory(inputs, false), std::back_inserter(result.warnings));
    }
    if (!plan.finds_suspects) return;
    plan.on_progress({result.name, Phase::kSearching});
    result.suspects = find_suspects(inspection_, result);
  }

 private:
  std::vector<Warning> check_memory(std::span<const std::string> inputs, bool is_accepted) const {
    if (!inspection_.program.has_sanitizers()) return {};
    std::vector<Warning> sanitized;
    std::vector<Warning> unset;
    const int threads = std::min(inspection_.plan.jobs, 2);
    run_on_threads(threads, [&](int job) {
      if (job == 0) sanitized = check_with_sanitizers(inspection_, inputs, is_accepted);
      if (job == threads - 1) unset = check_unset_memory(inspection_, inputs);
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

}  // namespace tiltjudge::debug

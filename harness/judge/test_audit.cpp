#include "harness/judge/test_audit.h"

#include <map>
#include <set>

#include "harness/judge/executor.h"
#include "harness/judge/loop.h"
#include "harness/support/errors.h"
#include "harness/support/interrupt.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kMostTestedFresh = 1000;
constexpr double kGapShrinkSeconds = 2;

/// For each name of a test, the solutions that it catches.
using Catches = std::map<std::string, std::set<std::size_t>>;

/// Few names that catch as much as all do. Of equals, the earliest in `names` is taken.
std::vector<std::string> small_cover(const std::vector<std::string>& names, Catches catches) {
  std::vector<std::string> cover;
  std::map<std::size_t, int> times;
  const auto gain = [&](const std::string& name) {
    return std::ranges::count_if(catches[name], [&](std::size_t each) { return times[each] == 0; });
  };
  while (!names.empty()) {
    const std::string& best = *std::ranges::max_element(names, {}, gain);
    if (gain(best) == 0) break;
    for (const std::size_t each : catches[best]) ++times[each];
    cover.push_back(best);
  }
  // Later choices may have made an early one needless.
  std::erase_if(cover, [&](const std::string& name) {
    const std::set<std::size_t>& own = catches[name];
    if (std::ranges::any_of(own, [&](std::size_t each) { return times[each] == 1; })) return false;
    for (const std::size_t each : own) --times[each];
    return true;
  });
  return cover;
}

std::vector<std::string> names_of(const std::vector<NamedInput>& inputs) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const NamedInput& input : inputs) {
    if (seen.insert(input.name).second) names.push_back(input.name);
  }
  return names;
}

class Auditor {
 public:
  Auditor(std::span<const WrongSolution> solutions, const Problem& problem, const Plan& plan)
      : problem_(problem), plan_(plan), wrong_(solutions), survivors_(solutions.size()) {
    for (const WrongSolution& solution : solutions) audit_.solutions.push_back({solution.name});
  }

  TestAudit run(const CaseFiles& tests) {
    audit_.tests = names_of(tests.cases);
    audit_.invalid = tests.invalid;
    audit_.wrong_answers = tests.bad;
    for_each_solution([&](std::size_t index) { try_solution(index, tests.cases); });
    Catches catches;
    for (std::size_t index = 0; index < wrong_.size(); ++index) {
      for (const std::string& name : audit_.solutions[index].caught_by) catches[name].insert(index);
    }
    const std::vector<std::string> cover = small_cover(audit_.tests, std::move(catches));
    std::ranges::copy_if(
        audit_.tests, std::back_inserter(audit_.redundant),
        [&](const std::string& name) { return std::ranges::count(cover, name) == 0; });
    audit_.sought_gaps = !plan_.save_folder.empty();
    if (audit_.sought_gaps) close_gaps();
    return std::move(audit_);
  }

 private:
  void for_each_solution(const std::function<void(std::size_t)>& work) const {
    std::atomic<std::size_t> next = 0;
    run_on_threads(plan_.jobs, [&](int /*job*/) {
      for (std::size_t index = next++; index < wrong_.size(); index = next++) {
        throw_if_interrupted();
        plan_.on_progress(
            {.name = wrong_[index].name,
             .phase = Phase::kCases,
             .fraction = static_cast<double>(index) / static_cast<double>(wrong_.size())});
        work(index);
      }
    });
  }

  void try_solution(std::size_t index, const std::vector<NamedInput>& tests) {
    TestAudit::Solution& solution = audit_.solutions[index];
    std::shared_ptr<Subject> subject;
    try {
      subject = gate_.shared(wrong_[index].make);
    } catch (const InputError& error) {
      solution.obstacle = error.message();
      return;
    }
    solution.caught_by = failed_tests(*subject, tests, solution.verdict);
    if (solution.survives()) survivors_[index] = std::move(subject);
  }

  /// Sets `first` to the verdict on the first of them. Each hang costs a time limit, so only one is
  /// confirmed and counted.
  std::vector<std::string> failed_tests(Subject& subject, const std::vector<NamedInput>& tests,
                                        Verdict& first) {
    ExecutorPool pool(subject, problem_, gate_);
    Executor& executor = pool[0];
    const Source source = source_of(problem_, tests);
    std::vector<std::string> failed;
    bool has_hung = false;
    for (std::size_t part = 0, number = 0; part < source.parts; ++part) {
      const auto inputs = source.part(part);
      for (std::size_t index = 0; index < inputs->size(); ++index, ++number) {
        const std::string& name = tests[number].name;
        if (!failed.empty() && failed.back() == name) continue;
        const Batch one = Batch(*inputs).slice(index, 1);
        const Screening seen =
            number < kMostTestedFresh ? executor.screen_fresh(one) : executor.screen(one);
        if (seen.misses.empty() || (has_hung && seen.misses[0].failure.was_cut_off) ||
            !executor.vouch_for(one, seen.misses[0]))
          continue;
        const std::optional<Failure> failure = executor.confirm(seen.misses[0].failure).failure;
        if (!failure) continue;
        has_hung = has_hung || failure->verdict == Verdict::kTimeLimit;
        if (failed.empty()) first = failure->verdict;
        failed.push_back(name);
      }
    }
    return failed;
  }

  void close_gaps() {
    Catches catches;
    std::mutex mutex;
    for_each_solution([&](std::size_t index) {
      if (!survivors_[index]) return;
      Verdict verdict{};
      const auto names = failed_tests(*survivors_[index], plan_.cases, verdict);
      const std::lock_guard lock(mutex);
      for (const std::string& name : names) catches[name].insert(index);
    });
    for (const std::string& name : small_cover(names_of(plan_.cases), catches)) {
      const std::string file =
          save(std::ranges::find(plan_.cases, name, &NamedInput::name)->read());
      for (const std::size_t index : catches[name]) audit_.solutions[index].closed_by = file;
    }
    std::vector<NamedInput> fuzzed;
    for (std::size_t index = 0; index < wrong_.size(); ++index) {
      if (survivors_[index] && audit_.solutions[index].closed_by.empty()) fuzz(index, fuzzed);
    }
  }

  /// Tries `found` first, and adds to it.
  void fuzz(std::size_t index, std::vector<NamedInput>& found) {
    TestAudit::Solution& solution = audit_.solutions[index];
    Verdict verdict{};
    if (const auto names = failed_tests(*survivors_[index], found, verdict); !names.empty()) {
      solution.closed_by = names.front();
      return;
    }
    Plan plan = plan_;
    plan.cases.clear();
    plan.save_folder.clear();
    plan.shrink_seconds = kGapShrinkSeconds;
    plan.diagnoses = false;
    if (problem_.generated({plan.seed, plan.boards}).parts == 0 ||
        problem_.guessing() == Guessing::kUnasked)
      return;
    Result result{solution.name};
    SpareCores cores(plan.jobs - 1);
    run_loop(*survivors_[index], problem_, plan, gate_, cores, result);
    if (!result.counterexample) return;
    solution.closed_by = save(result.counterexample->failure.input);
    found.push_back({solution.closed_by, result.counterexample->failure.input});
  }

  std::string save(const std::string& input) {
    return audit_.saved.emplace_back(problem_.save(plan_.save_folder, input));
  }

  const Problem& problem_;
  const Plan& plan_;
  std::span<const WrongSolution> wrong_;
  std::vector<std::shared_ptr<Subject>> survivors_;  ///< Null for the others.
  ExclusiveGate gate_;
  TestAudit audit_;
};

}  // namespace

TestAudit audit_tests(const CaseFiles& tests, std::span<const WrongSolution> solutions,
                      const Problem& problem, const Plan& plan) {
  return Auditor(solutions, problem, plan).run(tests);
}

}  // namespace tiltjudge

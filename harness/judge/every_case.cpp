#include "harness/judge/every_case.h"

#include "harness/judge/executor.h"

namespace tiltjudge {
namespace {

std::vector<bool> run_group(Executor& executor, const Problem& problem,
                            const std::vector<NamedInput>& group) {
  const Source source = source_of(problem, group);
  std::vector<bool> passed;
  int runaways = 0;
  for (std::uint64_t part = 0; part < source.parts && runaways < kMostRunawaysInAGroup; ++part) {
    const auto inputs = source.part(part);
    for (std::size_t index = 0; index < inputs->size() && runaways < kMostRunawaysInAGroup;
         ++index) {
      const Batch one = Batch(*inputs).slice(index, 1);
      const Screening seen = executor.screen(one);
      std::optional<Failure> failure;
      if (!seen.misses.empty() && executor.vouch_for(one, seen.misses[0]))
        failure = executor.confirm(seen.misses[0].failure).failure;
      if (failure && is_runaway(failure->verdict)) ++runaways;
      passed.push_back(!failure);
    }
  }
  passed.resize(group.size());
  return passed;
}

}  // namespace

std::vector<std::vector<bool>> run_every_case(Subject& subject, const Problem& problem,
                                              const std::vector<std::vector<NamedInput>>& groups,
                                              ExclusiveGate& gate) {
  ExecutorPool pool(subject, problem, gate);
  std::vector<std::vector<bool>> passed;
  passed.reserve(groups.size());
  for (const auto& group : groups) passed.push_back(run_group(pool[0], problem, group));
  return passed;
}

}  // namespace tiltjudge

#include "harness/debugger/trace/watching.h"

#include "harness/debugger/instrument/probes.h"
#include "harness/debugger/trace/flow.h"

namespace tiltjudge::debugger {
namespace {

constexpr std::size_t kWatchedFailures = 7;
constexpr std::size_t kWatchedPasses = 10;
/// For each watch: on the counterexample, and on any other input.
constexpr int kMostSightings = 1000;
constexpr int kMostOtherSightings = 100;
constexpr std::int64_t kMostWatchedTicks = 20'000;
constexpr std::size_t kMostWritingLines = 2;

/// The counterexample comes first.
std::vector<const Baseline*> inputs_to_watch(const Trials& trials) {
  std::vector<const Baseline*> chosen;
  for (const auto& [all, most] :
       {std::pair(&trials.failing(), kWatchedFailures), {&trials.passing(), kWatchedPasses}}) {
    const std::size_t count = std::min(most, all->size());
    for (std::size_t index = 0; index < count; ++index)
      chosen.push_back(&trials.baselines()[(*all)[index * all->size() / count]]);
  }
  return chosen;
}

WatchedRun watched(const Baseline& baseline, int most, const Round& round, const Corpus& corpus,
                   Job& job) {
  WatchedRun run{corpus.text(baseline.number), baseline.fails};
  for (int edit = 0; edit < std::ssize(round.edits()); ++edit) {
    if (round.edits()[edit].purpose != Purpose::kWatch || !round.holds(edit)) continue;
    const Experiment experiment{.edit = edit, .most_ticks = kMostWatchedTicks, .argument = most};
    for (Sighting& sighting : round.trials().observe(experiment, baseline.number, job).sightings)
      run.states.push_back({edit, sighting.ticks, std::move(sighting.values)});
  }
  std::ranges::stable_sort(run.states, {}, &WatchedRun::State::time);
  return run;
}

std::vector<int> lines_behind(const WrongStep& step, const WatchedRun::State& state, int number,
                              const Round& round, Job& job) {
  const Observation seen = round.trials().observe(
      {state.statement, state.time + 1, Tracing::kAllVisits, 0, kMostSightings}, number, job);
  const auto sighting = std::ranges::find(seen.sightings, state.values, &Sighting::values);
  if (sighting == seen.sightings.end()) return {};
  const Nodes operands =
      operands_watched(round.tree(), round.sites()[round.edits()[state.statement].site]);
  std::vector<Use> wrong;
  for (const int column : step.columns) {
    if (const int operand = sighting->operands.at(column);
        operand >= 0 && operand < std::ssize(operands))
      wrong.push_back({operands[operand], sighting->visits});
  }
  std::vector<int> lines;
  for (const Writer& writer : writers_of(wrong, std::span(seen.reached).first(sighting->visits),
                                         round.sites(), Names(round.tree()))) {
    const bool only_hands_on = writer.node->word == "return";
    if (!only_hands_on && lines.size() < kMostWritingLines &&
        std::ranges::count(lines, writer.node->line) == 0)
      lines.push_back(writer.node->line);
  }
  return lines;
}

}  // namespace

std::optional<WatchedStep> watch_for_wrong_step(const Inspection& inspection, Search& search) {
  const Round* round = search.first_round();
  if (round == nullptr || !inspection.problem.knows_states()) return std::nullopt;
  const std::vector<const Baseline*> inputs = inputs_to_watch(round->trials());
  if (inputs.empty() || !search.corpus().is_counterexample(inputs[0]->number)) return std::nullopt;
  std::vector<WatchedRun> runs;
  in_order(
      inspection.plan.jobs, inputs.size(), search.spent(),
      [&](std::size_t index, Job& job) {
        return watched(*inputs[index], index == 0 ? kMostSightings : kMostOtherSightings, *round,
                       search.corpus(), job);
      },
      [&](std::size_t, WatchedRun run) {
        runs.push_back(std::move(run));
        return true;
      });
  const std::optional<WrongStep> step = inspection.problem.first_wrong_step(runs);
  if (!step) return std::nullopt;
  Job job;
  return {
      {*step, lines_behind(*step, runs[0].states.at(step->state), inputs[0]->number, *round, job)}};
}

}  // namespace tiltjudge::debugger

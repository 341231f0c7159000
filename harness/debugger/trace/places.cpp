#include "harness/debugger/trace/places.h"

#include <cmath>

#include "harness/debugger/trace/flow.h"

namespace tiltjudge::debugger {
namespace {

constexpr std::size_t kMostForcedInputs = 6;
/// Of the outcomes of a condition in one run, so many of the first and of the last are turned.
constexpr long kFirstTurned = 8;
constexpr long kLastTurned = 3;
constexpr std::size_t kMostTriedForHarm = 40;
/// The weights of what is known about a line. They are rounded from a fit on 135 programs of
/// Codeflaws and ITSP.
constexpr double kOfferedWeight = 1;
constexpr double kHelpingWeight = 0.4;
constexpr double kForcedWeight = 1;
constexpr double kCoverageWeight = 3.5;
constexpr double kFlowWeight = 1.2;
constexpr double kOutputWeight = 0.3;
constexpr double kCopyWeight = 2;
constexpr double kClueWeight = 4;  ///< Set by judgement, as only the puzzle gives clues.
constexpr double kLeastLikelihood = 0.003;

struct Traced {
  const Baseline* baseline;
  std::vector<int> visits;
};

/// What is known about one line.
struct Signs {
  std::set<std::size_t> forced = {};  ///< The traced failures that pass if a condition is forced.
  std::optional<Writer> writer = {};
  const Edit* copy = nullptr;
  bool has_clue = false;            ///< It is a condition with a clue to every traced failure.
  std::array<int, 2> reached = {};  ///< By passing and by failing inputs.
};

std::vector<Traced> traced_failures(Trials& trials, Job& job) {
  std::vector<Traced> all;
  const std::vector<int>& failing = trials.failing();
  const std::size_t count = std::min(kMostForcedInputs, failing.size());
  for (std::size_t index = 0; index < count; ++index) {
    const Baseline& baseline = trials.baselines()[failing[index * failing.size() / count]];
    const Experiment experiment{-1, trials.ticks_for(baseline, false), Tracing::kAllVisits};
    all.push_back({&baseline, trials.observe(experiment, baseline.number, job).reached});
  }
  return all;
}

bool passes_if_forced(int edit, const Traced& failure, const Round& round, Job& job) {
  const long outcomes = std::ranges::count(failure.visits, round.edits()[edit].site);
  Trials& trials = round.trials();
  const int number = failure.baseline->number;
  for (long argument = outcomes > 1 ? 1 : 3; argument <= outcomes + 2; ++argument) {
    if (argument > kFirstTurned + 2) argument = std::max(argument, outcomes + 3 - kLastTurned);
    const Experiment experiment{.edit = edit,
                                .most_ticks = trials.ticks_for(*failure.baseline, false),
                                .argument = static_cast<int>(argument)};
    if (trials.is_right(number, trials.observe(experiment, number, job))) return true;
  }
  return false;
}

/// The last visit of each print of a run, and the tests that led to the last of all.
std::vector<Use> outputs_of(std::span<const int> visits, const Sites& sites) {
  std::vector<Use> outputs;
  for (std::size_t visit = visits.size(); visit-- > 0;) {
    const int site = visits[visit];
    if (site < 0 || site >= std::ssize(sites.all()) || sites[site].kind != SiteKind::kStatement)
      continue;
    if (prints(*sites[site].node) && std::ranges::count(outputs, sites[site].node, &Use::node) == 0)
      outputs.push_back({sites[site].node, visit});
  }
  const Node* owner = outputs.empty() ? nullptr : outputs[0].node->parent->parent;
  for (const Node* test : owner != nullptr ? owner->children_in(Role::kCondition) : Nodes())
    outputs.push_back({test, outputs[0].visit});
  return outputs;
}

/// Whether what passes still does with the edit.
bool is_harmless(int edit, Trials& trials, Job& job) {
  const std::vector<int>& passing = trials.passing();
  const std::size_t count = std::min(kMostTriedForHarm, passing.size());
  for (std::size_t index = 0; index < count; ++index) {
    const Baseline& baseline = trials.baselines()[passing[index * passing.size() / count]];
    const Observation seen =
        trials.observe({edit, trials.ticks_for(baseline, true)}, baseline.number, job);
    if (!trials.is_right(baseline.number, seen)) return false;
  }
  return true;
}

void add_coverage(const Round& round, std::map<int, Signs>& signs, std::array<int, 2>& all) {
  for (const Baseline& baseline : round.trials().baselines()) {
    std::set<int> lines;
    for (const int site : baseline.seen.reached) {
      if (site >= 0 && site < std::ssize(round.sites().all()) &&
          round.sites()[site].kind != SiteKind::kGap)
        lines.insert(round.sites()[site].node->line);
    }
    ++all.at(baseline.fails ? 1 : 0);
    for (const int line : lines) ++signs[line].reached.at(baseline.fails ? 1 : 0);
  }
}

void add_clues(const Round& round, std::span<const Traced> failures, std::map<int, Signs>& signs) {
  std::map<int, std::size_t> clued;
  for (const Traced& failure : failures) {
    for (const int line : round.lines_with_clues(*failure.baseline)) ++clued[line];
  }
  for (const Site& site : round.sites().all()) {
    if (site.kind == SiteKind::kCondition && clued[site.node->line] == failures.size())
      signs[site.node->line].has_clue = true;
  }
}

Message reason_for(const Signs& signs, std::size_t forced, const std::array<int, 2>& all) {
  if (signs.copy != nullptr) return signs.copy->cause;
  if (signs.has_clue) return Message("place.clue");
  if (!signs.forced.empty())
    return {"place.forced", {{"passed", signs.forced.size()}, {"tried", forced}}};
  const bool is_telling = all[0] > 0 && 2 * signs.reached[0] * all[1] <= signs.reached[1] * all[0];
  if (signs.writer && !signs.writer->name.empty() && !is_telling)
    return {"place.flow", {{"name", signs.writer->name}}};
  if (!is_telling) return signs.writer ? Message("place.decides") : Message();
  return {"place.reached",
          {{"failing", signs.reached[1]},
           {"failures", all[1]},
           {"passing", signs.reached[0]},
           {"passes", all[0]}}};
}

}  // namespace

std::vector<Place> places_in(const Round& round, int jobs, Search& search,
                             const Allowance& allowance) {
  Job job;
  const std::vector<Traced> failures = traced_failures(round.trials(), job);
  if (failures.empty()) return {};
  std::map<int, Signs> signs;
  std::array<int, 2> all{};
  add_coverage(round, signs, all);
  add_clues(round, failures, signs);
  const std::vector<Use> outputs = outputs_of(failures[0].visits, round.sites());
  for (const Use& output : outputs) signs[output.node->line].writer = {output.node, "", 0};
  for (const Writer& writer :
       writers_of(outputs, failures[0].visits, round.sites(), Names(round.tree()))) {
    if (!signs[writer.node->line].writer) signs[writer.node->line].writer = writer;
  }
  std::vector<int> forcible;
  for (int edit = 0; edit < std::ssize(round.edits()); ++edit) {
    const Edit& each = round.edits()[edit];
    if (each.purpose == Purpose::kForce && round.holds(edit)) forcible.push_back(edit);
    if (each.cause.id() == "cause.copy" && each.more_lines.empty() && round.holds(edit) &&
        is_harmless(edit, round.trials(), job))
      signs[each.line].copy = &each;
  }
  search.spent() += job.spent;
  std::size_t forced = 0;
  in_order(
      jobs, forcible.size() * failures.size(), search.spent(),
      [&](std::size_t index, Job& own) {
        return passes_if_forced(forcible[index % forcible.size()],
                                failures[index / forcible.size()], round, own);
      },
      [&](std::size_t index, bool passes) {
        forced = index / forcible.size() + 1;
        if (passes)
          signs[round.edits()[forcible[index % forcible.size()]].line].forced.insert(forced - 1);
        return !allowance.is_spent();
      });

  std::vector<Place> places;
  for (const auto& [line, own] : signs) {
    if (own.reached[1] == 0) continue;
    const auto known = round.likelihoods().find(line);
    const auto [offered, helping] =
        known == round.likelihoods().end() ? Round::Likelihood() : known->second;
    const double ochiai =
        own.reached[1] / std::sqrt(1.0 * all[1] * (own.reached[0] + own.reached[1]));
    const double share = static_cast<double>(own.forced.size()) /
                         static_cast<double>(std::max<std::size_t>(forced, 1));
    const double flow = !own.writer ? 0 : own.writer->name.empty() ? kOutputWeight : kFlowWeight;
    const double score = kOfferedWeight * std::log(offered + kLeastLikelihood) +
                         kHelpingWeight * std::log(helping + kLeastLikelihood) +
                         kForcedWeight * share + kCoverageWeight * ochiai + flow +
                         (own.copy == nullptr ? 0 : kCopyWeight) + (own.has_clue ? kClueWeight : 0);
    if (Message reason = reason_for(own, forced, all); !reason.empty())
      places.push_back({line, std::move(reason), score,
                        own.copy == nullptr ? std::nullopt : std::optional(*own.copy)});
  }
  std::ranges::stable_sort(places, std::greater(), &Place::score);
  // A condition that explains only other failures than the best place does is another bug.
  const auto is_other_bug = [&](const Place& place) {
    const std::set<std::size_t>& best = signs[places[0].line].forced;
    const std::set<std::size_t>& own = signs[place.line].forced;
    return !best.empty() && !own.empty() && std::ranges::find_first_of(own, best) == own.end();
  };
  if (const auto other = std::ranges::find_if(places, is_other_bug); other != places.end())
    std::rotate(places.begin() + 1, other, other + 1);
  return places;
}

}  // namespace tiltjudge::debugger

#include "harness/debugger/search/trials.h"

#include <cmath>
#include <numeric>

namespace tiltjudge::debugger {
namespace {

constexpr Steps kSurveySteps = steps_in(0.7);
/// For each half of an edit's score, once it has passed the first look.
constexpr Steps kScoringSteps = steps_in(0.15);
constexpr Steps kConfirmingSteps = steps_in(0.6);
constexpr Steps kHeldOutSteps = steps_in(0.6);
/// For a run that only the clock could stop, as in a library.
constexpr Steps kHangSteps = steps_in(1.5);
constexpr Steps kStepsPerByte = 1;
constexpr std::size_t kLeastSurveyed = 24;
constexpr std::size_t kAtOnce = 8;
constexpr std::size_t kMostProbes = 4;
constexpr std::size_t kMostFailing = 40;
constexpr std::size_t kMostPassing = 200;
constexpr std::size_t kFirstLook = 6;

/// About half a second's worth.
std::int64_t most_ticks_in(Syntax syntax) {
  return syntax == Syntax::kPython ? 400'000 : syntax == Syntax::kJava ? 3'000'000 : 10'000'000;
}

/// At most `most` of `all`, evenly spread, in an order in which every prefix is spread too.
std::vector<int> spread(const std::vector<int>& all, std::size_t most) {
  std::vector<int> chosen;
  std::vector<bool> taken(all.size());
  for (std::size_t step = std::bit_ceil(all.size()); step > 0; step /= 2) {
    for (std::size_t index = 0; index < all.size() && chosen.size() < most; index += step) {
      if (!taken[index]) chosen.push_back(all[index]);
      taken[index] = true;
    }
  }
  return chosen;
}

}  // namespace

Trials::Trials(const Inspection& inspection, Corpus& corpus, const InstrumentedBuild& build,
               Syntax syntax, Steps& spent, const std::stop_token& stop)
    : inspection_(inspection),
      corpus_(corpus),
      build_(build),
      prices_(prices_in(syntax)),
      spent_(spent),
      stop_(stop),
      most_ticks_(most_ticks_in(syntax)),
      experimenters_(inspection.plan.jobs) {
  survey(corpus_.pinned(), true);
  survey(corpus_.all(), false);
}

void Trials::rest() {
  for (auto& experimenter : experimenters_) experimenter.reset();
}

/// Up to the first that does not finish, even if the runner would rather return sooner.
std::vector<Observation> Trials::observe(const Experiment& experiment, std::span<const int> numbers,
                                         Job& job) {
  if (stop_.stop_requested()) throw OutOfTime();
  std::vector<std::string> texts;
  for (const int number : numbers) texts.push_back(corpus_.text(number));
  std::vector<Observation> all;
  while (all.size() < texts.size() && (all.empty() || all.back().finished())) {
    for (Observation& seen : inspection_.gate.shared([&] {
           std::unique_ptr<Experimenter>& experimenter = experimenters_[job.index];
           if (!experimenter) experimenter = build_.experimenter();
           return experimenter->run(experiment, std::span(texts).subspan(all.size()));
         })) {
      const std::int64_t ticks = seen.ran_out_of_ticks ? experiment.most_ticks : 3 * seen.ticks / 2;
      job.spent += prices_.run + prices_.tick * (ticks + std::ssize(seen.reached)) +
                   kStepsPerByte * std::ssize(texts[all.size()]) +
                   (seen.finished() ? 0 : prices_.broken_run) +
                   (seen.was_stopped() && !seen.ran_out_of_ticks ? kHangSteps : 0);
      all.push_back(std::move(seen));
    }
  }
  return all;
}

Observation Trials::observe(const Experiment& experiment, int number, Job& job) {
  return std::move(observe(experiment, {&number, 1}, job).at(0));
}

Trials::Observations Trials::observe_chunk(Experiment experiment, std::span<const int> numbers,
                                           std::size_t chunk, std::int64_t counterexample_ticks,
                                           Job& job) {
  const std::int64_t usual_ticks = experiment.most_ticks;
  Observations all;
  numbers = numbers.subspan(chunk * kAtOnce);
  for (auto rest = numbers.first(std::min(kAtOnce, numbers.size())); !rest.empty();) {
    const bool is_alone = corpus_.is_counterexample(rest.front());
    experiment.most_ticks = is_alone ? counterexample_ticks : usual_ticks;
    for (Observation& seen : observe(experiment, is_alone ? rest.first(1) : rest, job)) {
      all.emplace_back(rest.front(), std::move(seen));
      rest = rest.subspan(1);
    }
  }
  return all;
}

bool Trials::is_right(int number, const Observation& seen) const {
  return seen.finished() && corpus_.is_right(number, seen.output);
}

void Trials::survey(std::span<const int> numbers, bool is_pinned) {
  std::vector<int> fresh;
  std::ranges::copy_if(numbers, std::back_inserter(fresh), [&](int number) {
    // It may have been left out as too slow before it was known for a counterexample.
    return corpus_.is_counterexample(number)
               ? std::ranges::count(baselines_, number, &Baseline::number) == 0
               : !surveyed_.contains(number);
  });
  // An input that takes long is left out, unless it is pinned: it would slow every trial.
  const Experiment brief{.most_ticks = most_ticks_ / 32, .tracing = Tracing::kFirstVisits};
  Experiment experiment = brief;
  if (is_pinned) experiment.most_ticks = 3 * most_ticks_;
  const auto make = [&](std::size_t chunk, Job& job) {
    std::vector<Baseline> made;
    for (auto& [number, seen] : observe_chunk(experiment, fresh, chunk, 3 * most_ticks_, job)) {
      // Where ticks are slow the clock stops it first, and then it cannot say where it was.
      if (is_pinned && !seen.finished() && seen.ending != run::Ending::kCrashed &&
          seen.busiest_block == 0)
        seen = observe(brief, number, job);
      std::ranges::sort(seen.reached);
      made.push_back({number, !is_right(number, seen), std::move(seen)});
    }
    return made;
  };
  const Steps end = spent_ + kSurveySteps;
  const auto take = [&](std::size_t chunk, std::vector<Baseline> made) {
    for (Baseline& each : made) {
      const bool is_too_slow = each.seen.was_stopped() && !corpus_.is_counterexample(each.number);
      if (is_pinned || !is_too_slow) surveyed_.insert(each.number);
      is_too_slow ? too_slow_.push_back(each.number) : baselines_.push_back(std::move(each));
    }
    return is_pinned || (chunk + 1) * kAtOnce < kLeastSurveyed || spent_ < end;
  };
  const std::size_t before = baselines_.size();
  in_order(inspection_.plan.jobs, (fresh.size() + kAtOnce - 1) / kAtOnce, spent_, make, take);
  if (!is_pinned) std::ranges::sort(std::span(baselines_).subspan(before), {}, &Baseline::number);
}

/// Less the dearest, so that scoring an edit stays quick.
std::vector<int> Trials::affordable(std::vector<int> baselines) const {
  const auto ticks_of = [&](int index) { return baselines_[index].seen.ticks; };
  std::ranges::stable_sort(baselines, {}, ticks_of);
  std::size_t kept = 0;
  for (std::int64_t total = 0; kept < baselines.size() && total < most_ticks_ / 4; ++kept)
    total += ticks_of(baselines[kept]) / (baselines.size() > kMostPassing ? 4 : 1);
  baselines.resize(kept);
  std::ranges::sort(baselines);
  return baselines;
}

void Trials::refresh() {
  survey(corpus_.pinned(), true);
  std::array<std::vector<int>, 2> pinned;
  std::array<std::vector<int>, 2> others;
  std::vector<std::int64_t> ticks;
  for (int index = 0; index < std::ssize(baselines_); ++index) {
    const Baseline& each = baselines_[index];
    (std::ranges::count(corpus_.pinned(), each.number) > 0 ? pinned : others)
        .at(each.fails ? 1 : 0)
        .push_back(index);
    if (!each.fails) ticks.push_back(each.seen.ticks);
  }
  std::ranges::sort(ticks);
  usual_ticks_ = ticks.size() < kLeastSurveyed / 2 ? most_ticks_ / 64 : ticks[ticks.size() * 3 / 4];
  passing_ = pinned[0];
  failing_ = pinned[1];
  std::stable_partition(failing_.begin(), failing_.end(), [&](int index) {
    return baselines_[index].number == corpus_.pinned().front();
  });
  std::ranges::copy(spread(affordable(others[0]), kMostPassing), std::back_inserter(passing_));
  std::ranges::copy(spread(affordable(others[1]), kMostFailing), std::back_inserter(failing_));
  std::ranges::stable_sort(passing_, std::greater(), [&](int index) { return breakages_[index]; });
  estimate_right_runs();
  choose_probes();
}

/// A wrong run often stops early, so in a slow search it says little of how long a fixed one takes.
void Trials::estimate_right_runs() {
  if (!is_slow()) {
    for (const int index : failing_) baselines_[index].ticks_if_right = usual_ticks_;
    return;
  }
  std::map<std::string, std::vector<std::int64_t>> by_answer;
  for (const int number : too_slow_) by_answer[corpus_.expected(number)].push_back(most_ticks_ / 4);
  for (const int index : passing_)
    by_answer[corpus_.expected(baselines_[index].number)].push_back(baselines_[index].seen.ticks);
  for (const int index : failing_) {
    std::vector<std::int64_t>& ticks = by_answer[corpus_.expected(baselines_[index].number)];
    std::ranges::sort(ticks);
    baselines_[index].ticks_if_right = ticks.empty() ? usual_ticks_ : ticks[ticks.size() * 2 / 3];
  }
}

/// The first counterexample, then each time the cheap failure that is least like those so far.
void Trials::choose_probes() {
  const auto work_of = [&](int index) {
    return ticks_for(baselines_[index], false) + baselines_[index].ticks_if_right;
  };
  const auto novelty = [&](int index) {
    const Observation& seen = baselines_[index].seen;
    double least = 1e9;
    for (const int probe : probes_) {
      const Observation& other = baselines_[probe].seen;
      std::vector<int> apart;
      std::ranges::set_symmetric_difference(seen.reached, other.reached, std::back_inserter(apart));
      const bool is_alike = seen.ending == other.ending && seen.output == other.output;
      least = std::min(least, probe == index ? 0 : std::sqrt(apart.size()) + (is_alike ? 1 : 4));
    }
    return least / std::sqrt(work_of(index));
  };
  if (probes_.empty() && !failing_.empty()) probes_ = {failing_.front()};
  while (probed_.empty() && probes_.size() < std::min(kMostProbes, failing_.size()))
    probes_.push_back(std::ranges::max(failing_, {}, novelty));
  std::ranges::stable_sort(probes_, {}, work_of);
}

void Trials::take_other_probes() {
  std::set<int> probed = probed_;
  probed.insert(probes_.begin(), probes_.end());
  std::vector<int> others;
  for (const int index : failing_) {
    if (!probed.contains(index) && others.size() < kMostProbes) others.push_back(index);
  }
  if (others.empty()) return;
  probed_ = std::move(probed);
  probes_ = std::move(others);
}

double Trials::slowness_of(int baseline, bool is_patient) const {
  const auto quickest = static_cast<double>(ticks_for(baselines_[probes_.front()], false));
  return std::max(
      0.0, std::log2(static_cast<double>(ticks_for(baselines_[baseline], is_patient)) / quickest));
}

/// Many edits loop for ever, so the limit is near what the source takes.
std::int64_t Trials::ticks_for(const Baseline& baseline, bool is_patient) const {
  const auto size = std::ssize(corpus_.text(baseline.number));
  const std::int64_t own = baseline.seen.ending == run::Ending::kCpuLimit ? 0 : baseline.seen.ticks;
  const std::int64_t usual = 4 * std::max(usual_ticks_, baseline.ticks_if_right);
  const std::int64_t least = std::max(4 * own, size * size);
  if (!is_patient) return std::max(least, std::min(usual, most_ticks_ / 256));
  return std::max(
      {least, std::min(16 * own, most_ticks_ / 16), usual, is_slow() ? most_ticks_ / 32 : 0});
}

void Trials::tally(int edit, std::span<const int> baselines, std::size_t most_wrong, Tally& tally,
                   Job& job) {
  const Steps end = job.spent + kScoringSteps;
  const bool may_stop = baselines.size() > kFirstLook;
  for (std::size_t at_once = 1; !baselines.empty() && tally.wrong.size() <= most_wrong;
       at_once = std::min(2 * at_once, is_slow() ? 2 : 2 * kAtOnce)) {
    if (may_stop && job.spent >= end) return;
    Experiment experiment{.edit = edit, .most_ticks = 0};
    std::vector<int> numbers;
    for (const int index : baselines.first(std::min(at_once, baselines.size()))) {
      numbers.push_back(baselines_[index].number);
      const std::int64_t ticks = ticks_for(baselines_[index], true);
      const std::int64_t enough = std::max(4 * baselines_[index].seen.ticks, most_ticks_ / 32);
      experiment.most_ticks =
          std::max(experiment.most_ticks, is_slow() ? std::min(ticks, enough) : ticks);
    }
    for (const Observation& seen : observe(experiment, numbers, job)) {
      const int number = baselines_[baselines.front()].number;
      const bool is_excused = is_slow() && seen.ending == run::Ending::kCpuLimit &&
                              ++tally.unfinished <= tally.right.size() + 2;
      if (!is_excused && seen.was_stopped()) ++tally.stopped;
      if (!is_excused)
        (is_right(number, seen) ? tally.right : tally.wrong).push_back(baselines.front());
      baselines = baselines.subspan(1);
    }
  }
}

Trials::Answer Trials::probe(int edit, int baseline, bool is_patient, Job& job) {
  const Baseline& failure = baselines_[baseline];
  const std::int64_t ticks = ticks_for(failure, is_patient);
  const Probed probed = run_probe(edit, failure.number, ticks, job.index);
  job.spent += probed.steps;
  if (probed.is_right) return Answer::kRight;
  const bool may_finish = probed.was_stopped && ticks_for(failure, true) > 2 * ticks;
  return may_finish ? Answer::kUnfinished : Answer::kWrong;
}

Trials::Probed Trials::run_probe(int edit, int number, std::int64_t ticks, int thread) {
  const std::tuple key(edit, number, ticks);
  std::unique_lock lock(mutex_);
  if (const auto known = probed_runs_.find(key); known != probed_runs_.end()) return known->second;
  lock.unlock();
  Job job{thread};
  const Observation seen = observe({edit, ticks}, number, job);
  const Probed probed{is_right(number, seen), seen.ending == run::Ending::kCpuLimit, job.spent};
  lock.lock();
  return probed_runs_[key] = probed;
}

/// Where most inputs fail, some pass by luck, and a true fix of one bug may break those.
std::optional<Score> Trials::score(int edit, int fixed_probe, std::vector<int>& broken, Job& job) {
  const auto head = [](const std::vector<int>& all) {
    return std::span(all).first(std::min(kFirstLook, all.size()));
  };
  const auto tail = [&](const std::vector<int>& all) {
    return std::span(all).subspan(head(all).size());
  };
  const auto failures =
      static_cast<std::size_t>(std::ranges::count(baselines_, true, &Baseline::fails));
  const std::size_t luck = 4 * failures / baselines_.size();
  std::vector<int> others = failing_;
  std::erase(others, fixed_probe);
  Tally passed;
  Tally failed;
  std::size_t allowed = luck;
  tally(edit, head(passing_), allowed, passed, job);
  if (passed.wrong.size() <= allowed) {
    if (fixed_probe >= 0) failed.right = {fixed_probe};
    tally(edit, head(others), SIZE_MAX, failed, job);
    allowed = (1 + 3 * luck) * failed.right.size() / (kFirstLook / 2);
    tally(edit, tail(passing_), allowed, passed, job);
  }
  std::ranges::copy(passed.wrong, std::back_inserter(broken));
  if (passed.wrong.size() > allowed) return std::nullopt;
  tally(edit, tail(others), SIZE_MAX, failed, job);
  Score score{{}, failed.size(), static_cast<int>(passed.wrong.size()), passed.size()};
  for (const int index : failed.right) score.fixed.push_back(baselines_[index].number);
  score.stopped = passed.stopped + failed.stopped;
  std::ranges::sort(score.fixed);
  return score.fixed.size() > passed.wrong.size() ? std::optional(score) : std::nullopt;
}

void Trials::count_breakages(std::span<const int> baselines) {
  for (const int index : baselines) ++breakages_[index];
}

Trials::Tally Trials::run_through(int edit, const std::vector<int>& numbers, std::size_t least,
                                  Steps steps) {
  const Steps end = spent_ + steps;
  Tally tally;
  const auto make = [&](std::size_t chunk, Job& job) {
    return observe_chunk({edit, most_ticks_ / 16}, numbers, chunk, 8 * most_ticks_, job);
  };
  const auto take = [&](std::size_t chunk, const Observations& made) {
    for (const auto& [number, seen] : made) {
      if (seen.was_stopped() && !corpus_.is_counterexample(number)) {
        ++tally.unfinished;
      } else {
        (is_right(number, seen) ? tally.right : tally.wrong).push_back(number);
      }
    }
    return tally.wrong.size() < kMostProbes && ((chunk + 1) * kAtOnce < least || spent_ < end);
  };
  in_order(inspection_.plan.jobs, (numbers.size() + kAtOnce - 1) / kAtOnce, spent_, make, take);
  return tally;
}

Proof Trials::confirm(int edit) {
  std::vector<int> numbers = corpus_.pinned();
  std::ranges::copy_if(corpus_.all(), std::back_inserter(numbers), [&](int number) {
    return std::ranges::count(corpus_.pinned(), number) == 0;
  });
  const Tally seen =
      run_through(edit, numbers, corpus_.pinned().size() + kLeastSurveyed, kConfirmingSteps);
  const Tally unseen =
      seen.wrong.empty() ? run_through(edit, corpus_.held_out(), kAtOnce, kHeldOutSteps) : Tally();
  std::vector<int> wrong = seen.wrong.empty() ? unseen.wrong : seen.wrong;
  std::ranges::sort(wrong);
  for (const int number : spread(wrong, kMostProbes)) corpus_.pin(number);
  refresh();
  if (!wrong.empty()) return {};
  return {seen.size() + unseen.size(), unseen.size(),
          static_cast<int>(seen.unfinished + unseen.unfinished)};
}

}  // namespace tiltjudge::debugger

#include "harness/debugger/search/trials.h"

#include <cmath>
#include <numeric>

namespace tiltjudge::debugger {
namespace {

constexpr double kSurveySeconds = 0.35;
/// For each half of an edit's score, once it has passed the first look.
constexpr double kScoringSeconds = 0.15;
constexpr double kConfirmingSeconds = 0.3;
constexpr double kHeldOutSeconds = 0.3;
constexpr std::size_t kLeastSurveyed = 24;
constexpr std::size_t kAtOnce = 8;
constexpr std::size_t kMostProbes = 4;
constexpr std::size_t kMostFailing = 40;
constexpr std::size_t kMostPassing = 200;
constexpr std::size_t kFirstLook = 6;

/// About half a second's worth.
std::int64_t most_ticks_in(Syntax syntax) {
  return syntax == Syntax::kPython ? 400'000 : 10'000'000;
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
               Syntax syntax)
    : inspection_(inspection),
      corpus_(corpus),
      build_(build),
      most_ticks_(most_ticks_in(syntax)),
      experimenters_(inspection.plan.jobs) {
  survey(corpus_.pinned(), nullptr);
  const Budget budget(inspection.gate, kSurveySeconds);
  survey(corpus_.all(), &budget);
  refresh();
}

void Trials::rest() {
  for (auto& experimenter : experimenters_) experimenter.reset();
}

std::vector<Observation> Trials::observe(Experiment experiment, std::span<const int> numbers,
                                         int job) {
  std::vector<std::string> texts;
  for (const int number : numbers) texts.push_back(corpus_.text(number));
  return inspection_.gate.shared([&] {
    if (!experimenters_[job]) experimenters_[job] = build_.experimenter();
    return experimenters_[job]->run(experiment, texts);
  });
}

bool Trials::is_right(int number, const Observation& seen) const {
  return seen.finished() && corpus_.is_right(number, seen.output);
}

void Trials::survey(std::span<const int> numbers, const Budget* budget) {
  std::vector<int> fresh;
  std::ranges::copy_if(numbers, std::back_inserter(fresh),
                       [&](int number) { return !surveyed_.contains(number); });
  // An input that takes long is left out, unless it is pinned: it would slow every trial.
  const Experiment experiment{.most_ticks = budget == nullptr ? 3 * most_ticks_ : most_ticks_ / 32,
                              .traces = true};
  std::atomic<std::size_t> next = 0;
  const std::size_t before = baselines_.size();
  run_on_threads(budget == nullptr ? 1 : inspection_.plan.jobs, [&](int job) {
    for (std::size_t start = next.fetch_add(kAtOnce); start < fresh.size();
         start = next.fetch_add(kAtOnce)) {
      if (budget != nullptr && start >= kLeastSurveyed && budget->is_spent()) return;
      for (auto rest = std::span(fresh).subspan(start, std::min(kAtOnce, fresh.size() - start));
           !rest.empty();) {
        for (Observation& seen : observe(experiment, rest, job)) {
          const int number = rest.front();
          rest = rest.subspan(1);
          // Where ticks are slow the clock stops it first, and then it cannot say where it was.
          if (budget == nullptr && !seen.finished() && seen.ending != run::Ending::kCrashed &&
              seen.busiest_block == 0)
            seen =
                observe({.most_ticks = most_ticks_ / 32, .traces = true}, {&number, 1}, job).at(0);
          std::ranges::sort(seen.reached);
          const std::lock_guard lock(mutex_);
          if (budget == nullptr) surveyed_.insert(number);
          if (seen.was_stopped() && !corpus_.is_counterexample(number)) {
            too_slow_.push_back(number);
            continue;
          }
          surveyed_.insert(number);
          baselines_.push_back({number, !is_right(number, seen), std::move(seen)});
        }
      }
    }
  });
  if (budget != nullptr)
    std::ranges::sort(std::span(baselines_).subspan(before), {}, &Baseline::number);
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
  survey(corpus_.pinned(), nullptr);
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
                   int job) {
  const Budget budget(inspection_.gate, kScoringSeconds);
  const bool may_stop = baselines.size() > kFirstLook;
  for (std::size_t at_once = 1; !baselines.empty() && tally.wrong.size() <= most_wrong;
       at_once = std::min(2 * at_once, is_slow() ? 2 : 2 * kAtOnce)) {
    if (may_stop && budget.is_spent()) return;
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

Trials::Answer Trials::probe(int edit, int baseline, bool is_patient, int job) {
  const Baseline& failure = baselines_[baseline];
  const std::int64_t ticks = ticks_for(failure, is_patient);
  const Observation seen = observe({edit, ticks}, {&failure.number, 1}, job).at(0);
  if (is_right(failure.number, seen)) return Answer::kRight;
  const bool may_finish =
      seen.ending == run::Ending::kCpuLimit && ticks_for(failure, true) > 2 * ticks;
  return may_finish ? Answer::kUnfinished : Answer::kWrong;
}

/// Where most inputs fail, some pass by luck, and a true fix of one bug may break those.
std::optional<Score> Trials::score(int edit, int job, int fixed_probe) {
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
  {
    const std::lock_guard lock(mutex_);
    for (const int index : passed.wrong) ++breakages_[index];
  }
  if (passed.wrong.size() > allowed) return std::nullopt;
  tally(edit, tail(others), SIZE_MAX, failed, job);
  Score score{{}, failed.size(), static_cast<int>(passed.wrong.size()), passed.size()};
  for (const int index : failed.right) score.fixed.push_back(baselines_[index].number);
  score.stopped = passed.stopped + failed.stopped;
  std::ranges::sort(score.fixed);
  return score.fixed.size() > passed.wrong.size() ? std::optional(score) : std::nullopt;
}

Trials::Tally Trials::run_through(int edit, const std::vector<int>& numbers, std::size_t least,
                                  double seconds) {
  const Budget budget(inspection_.gate, seconds);
  std::atomic<std::size_t> next = 0;
  Tally tally;
  run_on_threads(inspection_.plan.jobs, [&](int job) {
    for (std::size_t start = next.fetch_add(kAtOnce); start < numbers.size();
         start = next.fetch_add(kAtOnce)) {
      if (start >= least && budget.is_spent()) return;
      for (auto rest = std::span(numbers).subspan(start, std::min(kAtOnce, numbers.size() - start));
           !rest.empty();) {
        const std::int64_t ticks =
            corpus_.is_counterexample(rest.front()) ? 8 * most_ticks_ : most_ticks_ / 16;
        for (const Observation& seen :
             observe({edit, ticks}, corpus_.is_counterexample(rest.front()) ? rest.first(1) : rest,
                     job)) {
          const int number = rest.front();
          rest = rest.subspan(1);
          const std::lock_guard lock(mutex_);
          if (seen.was_stopped() && !corpus_.is_counterexample(number)) {
            ++tally.unfinished;
          } else {
            (is_right(number, seen) ? tally.right : tally.wrong).push_back(number);
          }
          if (tally.wrong.size() >= kMostProbes) next = numbers.size();
        }
      }
    }
  });
  return tally;
}

Proof Trials::confirm(int edit) {
  std::vector<int> numbers = corpus_.pinned();
  std::ranges::copy_if(corpus_.all(), std::back_inserter(numbers), [&](int number) {
    return std::ranges::count(corpus_.pinned(), number) == 0;
  });
  const Tally seen =
      run_through(edit, numbers, corpus_.pinned().size() + kLeastSurveyed, kConfirmingSeconds);
  const Tally unseen = seen.wrong.empty()
                           ? run_through(edit, corpus_.held_out(), kAtOnce, kHeldOutSeconds)
                           : Tally();
  std::vector<int> wrong = seen.wrong.empty() ? unseen.wrong : seen.wrong;
  std::ranges::sort(wrong);
  for (const int number : spread(wrong, kMostProbes)) corpus_.pin(number);
  refresh();
  if (!wrong.empty()) return {};
  return {seen.size() + unseen.size(), unseen.size(),
          static_cast<int>(seen.unfinished + unseen.unfinished)};
}

}  // namespace tiltjudge::debugger

#include "harness/debug/search/trials.h"

#include <cmath>
#include <numeric>

namespace tiltjudge::debug {
namespace {

constexpr double kSurveySeconds = 0.35;
constexpr double kConfirmingSeconds = 0.4;
constexpr std::size_t kLeastSurveyed = 24;
constexpr std::size_t kAtOnce = 8;
constexpr std::size_t kMostProbes = 4;
constexpr std::size_t kMostFailing = 40;
constexpr std::size_t kMostPassing = 200;
constexpr std::size_t kFirstLook = 6;

/// About half a second's worth.
std::int64_t most_ticks_in(Syntax syntax) {
  return syntax == Syntax::kPython ? 800'000 : 30'000'000;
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

Trials::Trials(const Inspection& inspection, Corpus& corpus, const Lab& lab, Syntax syntax)
    : inspection_(inspection),
      corpus_(corpus),
      lab_(lab),
      most_ticks_(most_ticks_in(syntax)),
      benches_(inspection.plan.jobs) {
  survey(corpus_.pinned(), nullptr);
  const Budget budget(inspection.gate, kSurveySeconds);
  survey(corpus_.all(), &budget);
  refresh();
}

void Trials::rest() {
  for (auto& bench : benches_) bench.reset();
}

std::vector<Observation> Trials::observe(Experiment experiment, std::span<const int> numbers,
                                         int job) {
  std::vector<std::string> texts;
  for (const int number : numbers) texts.push_back(corpus_.text(number));
  return inspection_.gate.shared([&] {
    if (!benches_[job]) benches_[job] = std::make_unique<Lab::Bench>(lab_);
    return benches_[job]->run(experiment, texts);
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
  const Experiment experiment{.most_ticks = budget == nullptr ? most_ticks_ : most_ticks_ / 8,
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
          std::ranges::sort(seen.reached);
          const std::lock_guard lock(mutex_);
          if (budget == nullptr) surveyed_.insert(number);
          if (seen.ending == run::Ending::kCpuLimit && !corpus_.is_counterexample(number)) continue;
          surveyed_.insert(number);
          baselines_.push_back({number, !is_right(number, seen), std::move(seen)});
        }
      }
    }
  });
  if (budget != nullptr)
    std::ranges::sort(std::span(baselines_).subspan(before), {}, &Baseline::number);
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
  std::ranges::copy(spread(others[0], kMostPassing), std::back_inserter(passing_));
  std::ranges::copy(spread(others[1], kMostFailing), std::back_inserter(failing_));
  std::ranges::stable_sort(passing_, std::greater(), [&](int index) { return breakages_[index]; });
  choose_probes();
}

/// The first counterexample, then each time the cheap failure that is least like those so far.
void Trials::choose_probes() {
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
    return least / std::sqrt(ticks_for(baselines_[index]));
  };
  if (probes_.empty() && !failing_.empty()) probes_ = {failing_.front()};
  while (probes_.size() < std::min(kMostProbes, failing_.size()))
    probes_.push_back(std::ranges::max(failing_, {}, novelty));
}

/// Many edits loop for ever, so the limit is near what the source takes.
std::int64_t Trials::ticks_for(const Baseline& baseline) const {
  const auto size = std::ssize(corpus_.text(baseline.number));
  const std::int64_t own = baseline.seen.ending == run::Ending::kCpuLimit ? 0 : baseline.seen.ticks;
  return std::min(most_ticks_,
                  std::max({6 * own, size * size, baseline.fails ? 4 * usual_ticks_ : 0}));
}

std::vector<int> Trials::misses(int edit, std::span<const int> baselines, std::size_t most,
                                int job) {
  std::vector<int> missed;
  for (std::size_t at_once = 1; !baselines.empty() && missed.size() <= most;
       at_once = std::min(2 * at_once, 2 * kAtOnce)) {
    Experiment experiment{.edit = edit, .most_ticks = 0};
    std::vector<int> numbers;
    for (const int index : baselines.first(std::min(at_once, baselines.size()))) {
      numbers.push_back(baselines_[index].number);
      experiment.most_ticks = std::max({experiment.most_ticks, ticks_for(baselines_[index]),
                                        baselines_[index].fails ? 0 : 4 * usual_ticks_});
    }
    for (const Observation& seen : observe(experiment, numbers, job)) {
      if (!is_right(baselines_[baselines.front()].number, seen))
        missed.push_back(baselines.front());
      baselines = baselines.subspan(1);
    }
  }
  return missed;
}

bool Trials::cures(int edit, int baseline, int job) {
  return misses(edit, {&baseline, 1}, 0, job).empty();
}

/// Where most inputs fail, some pass by luck, and a true cure of one bug may break those.
std::optional<Score> Trials::score(int edit, int job) {
  const auto head = [](const std::vector<int>& all) {
    return std::span(all).first(std::min(kFirstLook, all.size()));
  };
  const auto tail = [&](const std::vector<int>& all) {
    return std::span(all).subspan(head(all).size());
  };
  const auto failures =
      static_cast<std::size_t>(std::ranges::count(baselines_, true, &Baseline::fails));
  const std::size_t luck = 4 * failures / baselines_.size();
  std::vector<int> broken = misses(edit, head(passing_), luck, job);
  std::vector<int> left;
  std::size_t allowed = luck;
  if (broken.size() <= allowed) {
    left = misses(edit, head(failing_), SIZE_MAX, job);
    allowed = (1 + 3 * luck) * (head(failing_).size() - left.size()) / (kFirstLook / 2);
  }
  if (broken.size() <= allowed)
    std::ranges::copy(misses(edit, tail(passing_), allowed - broken.size(), job),
                      std::back_inserter(broken));
  {
    const std::lock_guard lock(mutex_);
    for (const int index : broken) ++breakages_[index];
  }
  if (broken.size() > allowed) return std::nullopt;
  std::ranges::copy(misses(edit, tail(failing_), SIZE_MAX, job), std::back_inserter(left));
  Score score{{},
              static_cast<int>(failing_.size()),
              static_cast<int>(broken.size()),
              static_cast<int>(passing_.size())};
  for (const int index : failing_) {
    if (std::ranges::count(left, index) == 0) score.cured.push_back(baselines_[index].number);
  }
  std::ranges::sort(score.cured);
  return score.cured.size() > broken.size() ? std::optional(score) : std::nullopt;
}

std::optional<int> Trials::confirm(int edit) {
  const Budget budget(inspection_.gate, kConfirmingSeconds);
  std::vector<int> numbers = corpus_.pinned();
  std::ranges::copy_if(corpus_.all(), std::back_inserter(numbers), [&](int number) {
    return std::ranges::count(corpus_.pinned(), number) == 0;
  });
  std::atomic<std::size_t> next = 0;
  std::atomic<int> right = 0;
  std::set<int> wrong;
  run_on_threads(inspection_.plan.jobs, [&](int job) {
    for (std::size_t start = next.fetch_add(kAtOnce); start < numbers.size();
         start = next.fetch_add(kAtOnce)) {
      if (start >= corpus_.pinned().size() + kLeastSurveyed && budget.is_spent()) return;
      for (auto rest = std::span(numbers).subspan(start, std::min(kAtOnce, numbers.size() - start));
           !rest.empty();) {
        for (const Observation& seen :
             observe({.edit = edit, .most_ticks = most_ticks_}, rest, job)) {
          const int number = rest.front();
          rest = rest.subspan(1);
          const std::lock_guard lock(mutex_);
          const bool is_slow =
              seen.ending == run::Ending::kCpuLimit && !corpus_.is_counterexample(number);
          if (is_right(number, seen)) ++right;
          if (!is_right(number, seen) && !is_slow) wrong.insert(number);
          if (wrong.size() >= kMostProbes) next = numbers.size();
        }
      }
    }
  });
  for (const int number : spread({wrong.begin(), wrong.end()}, kMostProbes)) corpus_.pin(number);
  refresh();
  return wrong.empty() ? std::optional<int>(right) : std::nullopt;
}

}  // namespace tiltjudge::debug

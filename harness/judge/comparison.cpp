#include "harness/judge/comparison.h"

#include <sched.h>

#include <array>

namespace tiltjudge {
namespace {

constexpr double kComparingSeconds = 1;
/// A reading is high after an interrupt, and low if the kernel has not yet charged the last of the
/// time. So the worst few are timed again, and the median counts.
constexpr std::size_t kMostRetimed = 8;
constexpr int kRetimings = 4;
constexpr double kRetimingSeconds = 0.5;
/// The kernel tells the time of its children only in ticks of 10 ms.
constexpr std::string_view kCoarseMode = "fork-server";

/// For a gate. The two take short turns, so that noise meets both alike.
constexpr double kTurnSeconds = 0.004;
constexpr std::size_t kGatedInputs = 24;
constexpr double kRoundSeconds = 0.06;
constexpr int kRounds = 5;
constexpr int kMostPasses = 200;
/// A process can be slow all its life for where it lies in memory, so each race has new ones.
constexpr int kRaces = 5;
constexpr double kWellWithin = 0.75;

struct Timing {
  std::size_t index = 0;
  double own = 0;
  double other = 0;

  double ratio() const { return own / other; }
};

std::unique_ptr<Backend> exact_warm_backend(Subject& subject, const std::string& mode) {
  return mode == kCoarseMode || mode == "cold" ? nullptr : subject.warm_backend(mode);
}

class Race {
 public:
  Race(Judging& judging, Subject& yardstick, std::span<const std::string> inputs)
      : judging_(judging), inputs_(judging.problem.answered(inputs)) {
    const std::vector<std::string> modes = yardstick.warm_modes();
    own_ = exact_warm_backend(judging.subject, judging.executors.mode());
    if (own_ && !modes.empty()) other_ = exact_warm_backend(yardstick, modes.front());
    for (int attempt = 0; other_ && !is_warm_ && attempt < kRetimings; ++attempt)
      is_warm_ = time(0).has_value();
    if (is_warm_) return;
    own_ = judging.subject.fresh_backend();
    other_ = yardstick.fresh_backend();
  }

  bool is_warm() const { return is_warm_; }

  /// Of `count` inputs from `index`. Nothing unless both were right, and were charged some time.
  std::optional<Timing> time(std::size_t index, std::size_t count = 1) {
    const Batch batch = Batch(*inputs_).slice(index, count);
    std::array<double, 2> seconds{};
    is_own_first_ = !is_own_first_;
    for (const bool is_own : {is_own_first_, !is_own_first_})
      seconds.at(is_own ? 0 : 1) = seconds_of(is_own ? *own_ : *other_, batch);
    const auto [own, other] = seconds;
    return own > 0 && other > 0 ? std::optional(Timing{index, own, other}) : std::nullopt;
  }

 private:
  /// 0 if it was not right.
  double seconds_of(Backend& backend, Batch batch) {
    double seconds = 0;
    while (batch.size() > 0) {
      const double left = judging_.executors.deadline().seconds_left();
      if (left <= 0) throw OutOfTime();
      backend.cut_off_after(left);
      const Screening screening = judging_.gate.shared([&] { return backend.run(batch.ready()); });
      if (!screening.misses.empty()) return 0;
      seconds += screening.cpu_seconds;
      batch = batch.slice(screening.ran);
    }
    return seconds;
  }

  Judging& judging_;
  std::unique_ptr<Inputs> inputs_;
  std::unique_ptr<Backend> own_;
  std::unique_ptr<Backend> other_;
  bool is_warm_ = false;
  bool is_own_first_ = false;
};

void retime(Race& race, Timing& timing, const Budget& budget) {
  std::vector<Timing> all{timing};
  for (int repeat = 0; repeat < kRetimings && !budget.is_spent(); ++repeat) {
    if (const auto again = race.time(timing.index)) all.push_back(*again);
  }
  std::ranges::sort(all, {}, &Timing::ratio);
  timing = all[(all.size() - 1) / 2];
}

/// One pass, or more if that is too short to be timed well. `index` is how many inputs it took.
Timing round_of(Race& race, std::size_t inputs, std::size_t per_turn, bool may_end_early) {
  Timing sum;
  const auto is_long = [&] { return sum.own + sum.other >= kRoundSeconds; };
  for (int passes = 0; passes < kMostPasses && !is_long(); ++passes) {
    for (sum.index = 0; sum.index < inputs && !(may_end_early && passes == 0 && is_long());) {
      const std::size_t count = std::min(per_turn, inputs - sum.index);
      const Timing turn = race.time(sum.index, count).value_or(Timing());
      sum = {sum.index + count, sum.own + turn.own, sum.other + turn.other};
    }
  }
  return sum;
}

std::optional<Timing> median_of(std::vector<Timing> timings) {
  if (timings.empty()) return std::nullopt;
  std::ranges::sort(timings, {}, &Timing::ratio);
  return timings[(timings.size() - 1) / 2];
}

/// The first round only warms up, and finds how many inputs fit one.
std::optional<Timing> steady_timing(Race& race, std::size_t inputs) {
  inputs = round_of(race, inputs, 1, true).index;
  const Timing first = race.time(0).value_or(Timing{0, kTurnSeconds, 0});
  const auto per_turn = static_cast<std::size_t>(1 + kTurnSeconds / (first.own + first.other));
  std::vector<Timing> rounds;
  for (int round = 0; round < kRounds; ++round) {
    if (const Timing sum = round_of(race, inputs, per_turn, false); sum.other > 0)
      rounds.push_back(sum);
  }
  return median_of(std::move(rounds));
}

/// On the others, reading and printing would hide a change to the search.
std::vector<std::string> costliest(std::vector<Timing> timings,
                                   std::span<const std::string> inputs) {
  std::ranges::sort(timings, std::greater(),
                    [](const Timing& each) { return each.own + each.other; });
  std::vector<std::string> chosen;
  for (const Timing& timing : std::span(timings).first(std::min(kGatedInputs, timings.size())))
    chosen.push_back(inputs[timing.index]);
  return chosen;
}

/// Keeps this thread, and the processes that it starts, on one core. Those of a shared machine
/// differ in speed from moment to moment.
class OnOneCore {
 public:
  OnOneCore() {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(std::max(sched_getcpu(), 0), &one);
    is_pinned_ = sched_getaffinity(0, sizeof before_, &before_) == 0 &&
                 sched_setaffinity(0, sizeof one, &one) == 0;
  }
  ~OnOneCore() {
    if (is_pinned_) sched_setaffinity(0, sizeof before_, &before_);
  }
  OnOneCore(const OnOneCore&) = delete;
  OnOneCore& operator=(const OnOneCore&) = delete;

 private:
  cpu_set_t before_{};
  bool is_pinned_ = false;
};

/// The median of several races, unless the first is well within `most`.
void time_for_a_gate(Judging& judging, Subject& yardstick, std::span<const std::string> inputs,
                     double most, Comparison& comparison) {
  const OnOneCore pinned;
  std::vector<Timing> races;
  for (int count = 0; count < kRaces; ++count) {
    Race race(judging, yardstick, inputs);
    if (const std::optional<Timing> timing = steady_timing(race, inputs.size()))
      races.push_back(*timing);
    if (races.size() == 1 && races[0].ratio() <= kWellWithin * most) break;
  }
  const std::optional<Timing> middle = median_of(std::move(races));
  if (!middle) return;
  comparison.boards = middle->index;
  comparison.cpu_seconds = middle->own;
  comparison.reference_cpu_seconds = middle->other;
}

}  // namespace

std::optional<Comparison> compare_times(Judging& judging, Subject& yardstick,
                                        std::span<const std::string> inputs) {
  if (inputs.empty()) return std::nullopt;
  Race race(judging, yardstick, inputs);
  std::vector<Timing> timings;
  const Budget budget(judging.gate, kComparingSeconds);
  for (std::size_t index = 0; index < inputs.size() && !budget.is_spent(); ++index) {
    if (const auto timing = race.time(index)) timings.push_back(*timing);
  }
  if (timings.empty()) return std::nullopt;
  std::ranges::sort(timings, std::greater(), &Timing::ratio);
  const auto worst = std::span(timings).first(std::min(kMostRetimed, timings.size()));
  const Budget again(judging.gate, kRetimingSeconds);
  for (Timing& timing : worst) retime(race, timing, again);

  const Timing top = *std::ranges::max_element(worst, {}, &Timing::ratio);
  Comparison comparison{timings.size(), 0, 0, race.is_warm(), inputs[top.index], top.ratio()};
  for (const Timing& timing : timings) {
    comparison.cpu_seconds += timing.own;
    comparison.reference_cpu_seconds += timing.other;
  }
  if (const auto most = judging.plan.most_slowdown)
    time_for_a_gate(judging, yardstick, costliest(timings, inputs), *most, comparison);
  return comparison;
}

}  // namespace tiltjudge

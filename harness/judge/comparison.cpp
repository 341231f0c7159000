#include "harness/judge/comparison.h"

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

/// For a gate. The two take turns after each few inputs, so that noise meets both alike.
constexpr std::size_t kInputsOfATurn = 8;
constexpr double kRoundSeconds = 0.12;
constexpr int kRounds = 7;
/// New processes get other addresses and cores, and a slowdown must show in all of them.
constexpr int kRaces = 3;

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

/// The middle one of several rounds. The first only warms up, and finds how many inputs fit one.
std::optional<Timing> steady_timing(Race& race, std::size_t inputs) {
  std::vector<Timing> rounds;
  for (int round = 0; round <= kRounds; ++round) {
    Timing sum;
    while (sum.index < inputs && (round > 0 || sum.own + sum.other < kRoundSeconds)) {
      const std::size_t count = std::min(kInputsOfATurn, inputs - sum.index);
      const Timing turn = race.time(sum.index, count).value_or(Timing());
      sum = {sum.index + count, sum.own + turn.own, sum.other + turn.other};
    }
    inputs = sum.index;
    if (round > 0 && sum.other > 0) rounds.push_back(sum);
  }
  if (rounds.empty()) return std::nullopt;
  std::ranges::sort(rounds, {}, &Timing::ratio);
  return rounds[(rounds.size() - 1) / 2];
}

/// The first race within `most`, or else the least of them all.
void time_for_a_gate(Judging& judging, Subject& yardstick, std::span<const std::string> inputs,
                     double most, Comparison& comparison) {
  std::optional<Timing> least;
  for (int races = 0; races < kRaces && (!least || least->ratio() > most); ++races) {
    Race race(judging, yardstick, inputs);
    const std::optional<Timing> timing = steady_timing(race, inputs.size());
    if (timing && (!least || timing->ratio() < least->ratio())) least = timing;
  }
  if (!least) return;
  comparison.boards = least->index;
  comparison.cpu_seconds = least->own;
  comparison.reference_cpu_seconds = least->other;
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
    time_for_a_gate(judging, yardstick, inputs, *most, comparison);
  return comparison;
}

}  // namespace tiltjudge

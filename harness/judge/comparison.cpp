#include "harness/judge/comparison.h"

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

  /// Nothing unless both were right, and were charged some time.
  std::optional<Timing> time(std::size_t index) {
    const Batch batch = Batch(*inputs_).slice(index, 1);
    const auto seconds_of = [&](Backend& backend) -> std::optional<double> {
      const double left = judging_.executors.deadline().seconds_left();
      if (left <= 0) throw OutOfTime();
      backend.cut_off_after(left);
      const Screening screening = judging_.gate.shared([&] { return backend.run(batch.ready()); });
      if (!screening.misses.empty() || screening.cpu_seconds <= 0) return std::nullopt;
      return screening.cpu_seconds;
    };
    const std::optional<double> own = seconds_of(*own_);
    const std::optional<double> other = seconds_of(*other_);
    return own && other ? std::optional(Timing{index, *own, *other}) : std::nullopt;
  }

 private:
  Judging& judging_;
  std::unique_ptr<Inputs> inputs_;
  std::unique_ptr<Backend> own_;
  std::unique_ptr<Backend> other_;
  bool is_warm_ = false;
};

void retime(Race& race, Timing& timing, const Budget& budget) {
  std::vector<Timing> all{timing};
  for (int repeat = 0; repeat < kRetimings && !budget.is_spent(); ++repeat) {
    if (const auto again = race.time(timing.index)) all.push_back(*again);
  }
  std::ranges::sort(all, {}, &Timing::ratio);
  timing = all[(all.size() - 1) / 2];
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
  return comparison;
}

}  // namespace tiltjudge

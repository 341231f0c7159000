#include "harness/bench/speed/rows.h"

#include <fmt/format.h>

#include <cmath>

#include "harness/support/text.h"

namespace tiltjudge::bench {

std::string per_second(double rate) {
  return (rate < 100 ? fmt::format("{:.1f}", rate) : with_commas(std::llround(rate))) + "/s";
}

Figure wait_of(std::string what, double seconds, double baseline, double target) {
  return {std::move(what),
          fmt::format("{:.2f} s", seconds),
          fmt::format("{:.2f} s", baseline),
          fmt::format("{:.2f}x", seconds / baseline),
          fmt::format("at most {:g}x", target),
          seconds <= target * baseline};
}

Figure speed_up(std::string what, double rate, double baseline, double target) {
  return {std::move(what),
          per_second(rate),
          per_second(baseline),
          fmt::format("{:.{}f}x", rate / baseline, target < 10 ? 2 : 0),
          fmt::format("{:g}x", target),
          rate >= target * baseline};
}

}  // namespace tiltjudge::bench

#include "harness/bench/strength/detection.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "harness/bench/strength/streams.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kMissed = std::numeric_limits<std::size_t>::max();
constexpr std::size_t kHardestShown = 12;
constexpr auto kRowFormat = "{:<26}{:>7}{:>10} |{:>8}{:>8}{:>8}{:>8} |{:>8}{:>8}{:>8}\n";

std::size_t boards_to_detection(const DetectionTable::Probe& probe, std::span<const Case> cases) {
  const std::optional<std::size_t> index = probe(cases);
  return index ? *index + 1 : kMissed;
}

std::string share_within(const std::vector<std::size_t>& trials, std::size_t boards) {
  const auto caught = std::ranges::count_if(trials, [&](auto trial) { return trial <= boards; });
  return fmt::format("{:.1f}%", 100.0 * double(caught) / double(trials.size()));
}

std::string shown(std::size_t boards) {
  return boards == kMissed ? "missed" : std::to_string(boards);
}

std::string quantile(std::vector<std::size_t> trials, double fraction) {
  std::ranges::sort(trials);
  return shown(trials[static_cast<std::size_t>(fraction * double(trials.size() - 1))]);
}

}  // namespace

void DetectionTable::measure(const std::string& row, const std::string& name, Variant variant,
                             const Probe& probe, bool known_exposable) {
  if (rows_.empty() || rows_.back().name != row) rows_.push_back({row});
  Row& tally = rows_.back();
  ++tally.faults;
  std::vector<std::size_t> aimed;
  for (int seed = 1; seed <= seeds_; ++seed) {
    aimed.push_back(boards_to_detection(probe, aimed_opening(seed, variant)));
  }
  const std::size_t uniform = boards_to_detection(probe, uniform_boards());
  const bool caught = std::ranges::min(aimed) != kMissed || uniform != kMissed;
  if (!caught && !known_exposable && !probe(witnesses(variant))) return;
  tally.aimed.insert(tally.aimed.end(), aimed.begin(), aimed.end());
  tally.uniform.push_back(uniform);
  hardest_.emplace_back(std::ranges::max(aimed), row + ": " + name);
}

void DetectionTable::Row::print() const {
  if (uniform.empty()) return fmt::print("{:<26}{:>7}{:>10} |\n", name, faults, 0);
  fmt::print(kRowFormat, name, faults, uniform.size(), quantile(aimed, 0.5), quantile(aimed, 1),
             share_within(aimed, 1'000), share_within(aimed, kAllowance), quantile(uniform, 0.5),
             share_within(uniform, kAllowance), share_within(uniform, uniform_boards().size()));
}

void DetectionTable::print() const {
  fmt::print("{:<43} | {:<31} | uniform boards\n", "",
             fmt::format("aimed boards, {} seeds", seeds_));
  fmt::print(kRowFormat, "", "faults", "exposable", "median", "worst", "<=1000", "<=5000", "median",
             "<=5000", "<=20000");
  Row total{"all"};
  for (const Row& row : rows_) {
    row.print();
    total.faults += row.faults;
    total.aimed.insert(total.aimed.end(), row.aimed.begin(), row.aimed.end());
    total.uniform.insert(total.uniform.end(), row.uniform.begin(), row.uniform.end());
  }
  total.print();
  auto hardest = hardest_;
  std::ranges::sort(hardest, std::greater{});
  hardest.resize(std::min(hardest.size(), kHardestShown));
  fmt::print("\nHardest, by aimed boards on the worst seed:\n");
  for (const auto& [boards, name] : hardest) fmt::print("{:>8}  {}\n", shown(boards), name);
}

}  // namespace tiltjudge

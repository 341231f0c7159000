// The rows that Google Benchmark times, in CPU time on one core.

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "candidates/solver.h"
#include "harness/bench/speed/rows.h"
#include "harness/boards/portfolio.h"
#include "harness/support/errors.h"

namespace tiltjudge::bench {
namespace {

constexpr std::uint64_t kSeed = 1;
constexpr double kLeastSeconds = 2;

/// Keeps the rate instead of printing it.
class RateKeeper : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    rate = runs.at(0).counters.at("items_per_second");
  }

  double rate = 0;
};

/// `step` returns how many boards it dealt with.
double boards_per_second(const std::function<std::size_t()>& step) {
  benchmark::RegisterBenchmark("boards", [&](benchmark::State& state) {
    std::size_t boards = 0;
    while (state.KeepRunning()) boards += step();
    state.SetItemsProcessed(static_cast<std::int64_t>(boards));
  })->MinTime(kLeastSeconds);
  RateKeeper keeper;
  benchmark::RunSpecifiedBenchmarks(&keeper, "boards");
  benchmark::ClearRegisteredBenchmarks();
  return keeper.rate;
}

std::vector<Board> first_aimed_boards(std::size_t count) {
  std::vector<Board> boards;
  for (std::uint64_t block = 0; boards.size() < count; ++block) {
    for (const Case& item : aimed_block(kSeed, Variant::kCount, block))
      boards.push_back(item.board);
  }
  boards.resize(count);
  return boards;
}

double solving_rate(const Solver& solver, const std::vector<Board>& boards) {
  return boards_per_second([&] {
    for (const Board& board : boards) benchmark::DoNotOptimize(solver.solve(board, kNoLimit).tilts);
    return boards.size();
  });
}

double distinct_share(std::vector<Board> boards) {
  std::ranges::sort(boards);
  return static_cast<double>(std::unique(boards.begin(), boards.end()) - boards.begin()) /
         boards.size();
}

}  // namespace

Figures fastest_solver() {
  const Solver* fastest = find_solver("bitboard");
  if (fastest == nullptr) throw HarnessError("there is no solver called bitboard");
  const std::vector<Board> boards = first_aimed_boards(16 * kBlockSize);
  return {speed_up("bitboard solver, against the reference", solving_rate(*fastest, boards),
                   solving_rate(reference_solver(), boards), 5)};
}

Figures aimed_boards() {
  constexpr double kTargetRate = 250'000;
  constexpr double kTargetShare = 0.9;
  std::uint64_t block = 0;
  const double rate =
      boards_per_second([&] { return aimed_block(kSeed, Variant::kCount, block++).size(); });
  const double share = distinct_share(first_aimed_boards(1'000'000));
  return {{"aimed boards with answers, one core", per_second(rate), "", "", per_second(kTargetRate),
           rate >= kTargetRate},
          {"distinct among the first million", fmt::format("{:.1f}%", 100 * share), "", "",
           fmt::format("over {:g}%", 100 * kTargetShare), share > kTargetShare}};
}

}  // namespace tiltjudge::bench

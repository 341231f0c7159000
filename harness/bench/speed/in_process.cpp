// The rows that Google Benchmark times, in CPU time on one core.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>

#include "candidates/solver.h"
#include "harness/bench/speed/rows.h"
#include "harness/problems/puzzle/generate/portfolio.h"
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

double boards_per_second(const std::string& benchmark_name) {
  RateKeeper keeper;
  benchmark::RunSpecifiedBenchmarks(&keeper, benchmark_name);
  if (keeper.rate == 0) throw HarnessError(benchmark_name + " did not run");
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

void solving(benchmark::State& state, const Solver* solver) {
  if (solver == nullptr) throw HarnessError("no such solver");
  const std::vector<Board> boards = first_aimed_boards(16 * kBlockSize);
  while (state.KeepRunningBatch(std::ssize(boards))) {
    for (const Board& board : boards)
      benchmark::DoNotOptimize(solver->solve(board, kNoLimit).tilts);
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK_CAPTURE(solving, bitboard, find_solver("bitboard"))->MinTime(kLeastSeconds);
BENCHMARK_CAPTURE(solving, reference, &reference_solver())->MinTime(kLeastSeconds);

void aiming(benchmark::State& state) {
  for (std::uint64_t block = 0; state.KeepRunningBatch(kBlockSize); ++block) {
    benchmark::DoNotOptimize(aimed_block(kSeed, Variant::kCount, block));
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK(aiming)->MinTime(kLeastSeconds);

double distinct_share(std::vector<Board> boards) {
  std::ranges::sort(boards);
  return static_cast<double>(std::unique(boards.begin(), boards.end()) - boards.begin()) /
         boards.size();
}

}  // namespace

Figures fastest_solver() {
  return {speed_up("bitboard solver, against the reference", boards_per_second("solving/bitboard"),
                   boards_per_second("solving/reference"), 5)};
}

Figures aimed_boards() {
  constexpr double kTargetRate = 250'000;
  constexpr double kTargetShare = 0.9;
  const double rate = boards_per_second("aiming");
  const double share = distinct_share(first_aimed_boards(1'000'000));
  return {{"aimed boards with answers, one core", per_second(rate), "", "", per_second(kTargetRate),
           rate >= kTargetRate},
          {"distinct among the first million", fmt::format("{:.1f}%", 100 * share), "", "",
           fmt::format("over {:g}%", 100 * kTargetShare), share > kTargetShare}};
}

}  // namespace tiltjudge::bench

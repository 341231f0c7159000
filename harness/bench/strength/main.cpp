// Measures how well the fuzzer finds and shrinks faults: tiltjudge_strength [PART...]
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <ctime>

#include "harness/bench/strength/detection.h"
#include "harness/bench/strength/mutant_runner.h"
#include "harness/bench/strength/mutants.h"
#include "harness/bench/strength/shrinking.h"
#include "harness/problems/puzzle/generate/portfolio.h"
#include "harness/problems/puzzle/generate/request.h"
#include "harness/problems/puzzle/tools/run_tool.h"
#include "harness/support/errors.h"

namespace tiltjudge {
namespace {

double cpu_seconds(const std::function<void()>& work) {
  const std::clock_t start = std::clock();
  work();
  return double(std::clock() - start) / CLOCKS_PER_SEC;
}

void measure_stream() {
  constexpr std::size_t kBoards = 1'000'000;
  fmt::print("first block: {:.0f} ms\n",
             1e3 * cpu_seconds([] { aimed_block(1, Variant::kCount, 0); }));
  std::vector<std::size_t> hashes;
  const double seconds = cpu_seconds([&] {
    for (int index = 0; hashes.size() < kBoards; ++index) {
      std::ranges::transform(aimed_block(1, Variant::kCount, index), std::back_inserter(hashes),
                             [](const Case& item) { return BoardHash{}(item.board); });
    }
  });
  hashes.resize(kBoards);
  std::ranges::sort(hashes);
  fmt::print("first million: {:.0f} boards/s, {:.1f}% distinct\n", kBoards / seconds,
             100.0 * double(std::unique(hashes.begin(), hashes.end()) - hashes.begin()) / kBoards);
  const BoardRequest request{.count = 20, .answer = 50, .size = {}, .features = {}};
  fmt::print("20 boards of 50 tilts: {:.0f} ms\n",
             1e3 * cpu_seconds([&] { generate(request, [](const Case&) {}); }));
}

void measure_detection(const std::vector<Fault>& faults, int seeds) {
  DetectionTable table(seeds);
  for (const Fault& fault : faults) {
    table.measure(fault.family, fault.name, fault.variant,
                  std::bind_front(&Fault::first_failure, &fault),
                  fault.witness && fault.fails(*fault.witness));
  }
  table.print();
}

void measure_bounds() {
  fmt::print("Bounds on quantities that the extreme boards were made for:\n");
  measure_detection(bound_faults(true), 5);
  fmt::print("\nBounds on other quantities:\n");
  measure_detection(bound_faults(false), 5);
}

void measure_shrinking() {
  fmt::print("Faulty candidates, against all boards of up to 12 cells:\n");
  std::vector<Fault> candidates = candidate_faults();
  std::erase_if(candidates, [](const Fault& fault) { return fault.variant != Variant::kCount; });
  print_shrink_ratios(candidates, 12);
  fmt::print("\nPlanted faults, against all boards of up to 10 cells:\n");
  print_shrink_ratios(planted_faults(3, 2), 10);
}

void measure_mutants() {
  const fs::path folder = fs::path(TILTJUDGE_SOURCE_DIR) / "candidates/programs/accepted";
  DetectionTable table(2);
  for (const char* program : {"bfs.c", "grid.c", "bfs.cpp", "dfs.cpp"}) {
    const MutantBuilder builder(TILTJUDGE_MUTANT_CACHE, folder / program);
    const std::string source = read_file(folder / program);
    // A runner that failed the original would count every mutant as caught.
    const std::optional<fs::path> original = builder.build(source);
    if (!original || first_failure_of(*original, aimed_block(0, Variant::kCount, 0))) {
      throw HarnessError(fmt::format("{} fails before any mutation", program));
    }
    for (const Mutant& mutant : mutants_of(source)) {
      if (const std::optional<fs::path> library = builder.build(mutant.source)) {
        table.measure(program, mutant.change, Variant::kCount,
                      std::bind_front(first_failure_of, *library));
      }
    }
  }
  table.print();
}

struct Part {
  std::string_view name;
  void (*measure)();
};

constexpr std::array kParts{
    Part{"stream", measure_stream},
    Part{"candidates", [] { measure_detection(candidate_faults(), 20); }},
    Part{"planted", [] { measure_detection(planted_faults(30, 1), 5); }},
    Part{"bounds", measure_bounds},
    Part{"shrink", measure_shrinking},
    Part{"mutants", measure_mutants},
};

void run(const std::vector<std::string_view>& wanted) {
  for (const std::string_view name : wanted) {
    if (std::ranges::count(kParts, name, &Part::name) != 0) continue;
    throw InputError(
        verbatim("usage: tiltjudge_strength [stream|candidates|planted|bounds|shrink|mutants]..."));
  }
  if (std::setvbuf(stdout, nullptr, _IOLBF, 0) != 0) throw HarnessError("cannot write by lines");
  for (const Part& part : kParts) {
    if (!wanted.empty() && std::ranges::count(wanted, part.name) == 0) continue;
    fmt::print("== {}\n", part.name);
    part.measure();
    fmt::print("\n");
  }
}

}  // namespace
}  // namespace tiltjudge

int main(int argc, char** argv) {
  return tiltjudge::run_tool([&] { tiltjudge::run({argv + 1, argv + argc}); });
}

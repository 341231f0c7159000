// tiltjudge_bench [--strict] [ROW...]: prints each speed figure beside its baseline and its target,
// as a Markdown table. Exits with 1 if a row cannot be measured or, under --strict, misses.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "harness/bench/speed/rows.h"

namespace tiltjudge::bench {
namespace {

struct Row {
  std::string_view name;
  Figures (*measure)();
  bool by_default = true;
};

constexpr std::array kRows{
    Row{"cpp", cpp_rate},
    Row{"python", python_rate},
    Row{"rust", rust_rate},
    Row{"java", java_rate},
    Row{"javascript", javascript_rate},
    Row{"problem", example_problem},
    Row{"jobs", two_jobs},
    Row{"solver", fastest_solver},
    Row{"boards", aimed_boards},
    Row{"counterexample", time_to_counterexample},
    Row{"edit", edited_file},
    Row{"budget", budget},
    Row{"exhaustive", exhaustive_search},
    Row{"memory", harness_memory},
    Row{"folder", mixed_folder, false},
    Row{"agreement", warm_agrees_with_cold, false},
};

void print_line(const Figure& figure, std::string_view judgement) {
  fmt::print("| {:<58} | {:>11} | {:>9} | {:>7} | {:<21} | {:<6} |\n", figure.what, figure.measured,
             figure.baseline, figure.result, figure.target, judgement);
  std::fflush(stdout);
}

/// Whether the row passes.
bool print_row(const Row& row, bool strict) try {
  const Figures figures = row.measure();
  for (const Figure& figure : figures) print_line(figure, figure.met ? "met" : "MISSED");
  return !strict || std::ranges::all_of(figures, &Figure::met);
} catch (const std::exception& error) {
  fmt::print(stderr, "{} was not measured: {}\n", row.name, error.what());
  return false;
}

bool is_row(std::string_view name) { return std::ranges::count(kRows, name, &Row::name) > 0; }

int print_usage() {
  fmt::print(stderr, "usage: tiltjudge_bench [--strict] [ROW...]\nrows:");
  for (const Row& row : kRows) {
    fmt::print(stderr, " {}{}", row.name, row.by_default ? "" : " (only if named)");
  }
  fmt::print(stderr, "\n");
  return 2;
}

int run(std::vector<std::string_view> names) {
  const bool strict = std::erase(names, "--strict") > 0;
  if (!std::ranges::all_of(names, is_row)) return print_usage();
  print_line({"what", "measured", "baseline", "result", "target"}, "");
  print_line({"---", "--:", "--:", "--:", "---"}, "---");
  bool passed = true;
  for (const Row& row : kRows) {
    const bool chosen = names.empty() ? row.by_default : std::ranges::count(names, row.name) > 0;
    if (chosen && !print_row(row, strict)) passed = false;
  }
  return passed ? 0 : 1;
}

}  // namespace
}  // namespace tiltjudge::bench

int main(int count, char** arguments) try {
  return tiltjudge::bench::run({arguments + 1, arguments + count});
} catch (const std::exception& error) {
  std::fprintf(stderr, "tiltjudge_bench: %s\n", error.what());
  return 1;
}

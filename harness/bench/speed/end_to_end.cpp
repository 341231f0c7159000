// The rows that are measured through the tiltjudge binary, in wall time, with the sandbox on.

#include <fmt/format.h>

#include <algorithm>

#include "harness/bench/speed/commands.h"
#include "harness/bench/speed/rows.h"
#include "harness/problems/puzzle/generate/portfolio.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/parallel.h"
#include "harness/support/text.h"

namespace tiltjudge::bench {
namespace {

constexpr double kBaselineSeconds = 3;

struct Fuzzing {
  double rate = 0;
  std::string mode;
};

Fuzzing fuzz(const fs::path& source, const std::string& jobs, const Words& more = {}) {
  run_process(check_command(source, joined({"--boards", "100"}, more)));  // Fills the build cache.
  const Json result = results_of(
      run_process(check_command(source, joined({"--jobs", jobs, "--time", "5"}, more))))[0];
  const Json& fuzzing = result.at("fuzzing");
  return {fuzzing.at("boards").get<double>() / fuzzing.at("seconds").get<double>(),
          result.at("mode")};
}

double bare_rate(const Words& command) {
  const std::vector<Case> cases = aimed_block(1, Variant::kCount, 0);
  const Stopwatch watch;
  std::size_t boards = 0;
  while (watch.seconds() < kBaselineSeconds) {
    run_process(command, to_text(cases[boards++ % cases.size()].board));
  }
  return boards / watch.seconds();
}

Figures against_bare(std::string_view language, const fs::path& source, const Words& bare,
                     double target) {
  const Fuzzing warm = fuzz(source, "1");
  return {speed_up(fmt::format("{} boards ({})", language, warm.mode), warm.rate, bare_rate(bare),
                   target)};
}

/// The interpreter itself: a version manager's shim would flatter the result.
std::string real_interpreter(const Words& question) {
  return std::string(split_lines(run_process(question).output).at(0));
}

struct Conviction {
  std::string name;
  double seconds = 0;
  double compile_seconds = 0;

  double extra_seconds() const { return seconds - compile_seconds; }
};

Conviction convict_with_empty_cache(const fs::path& source) {
  const TempFolder folder;
  const Ran compiled =
      run_process(joined(compile_cpp(source, folder.path() / "bare"), {"-static"}));
  const Ran checked = run_process(with_cache(folder.path(), check_command(source, {"--jobs", "1"})),
                                  "", kSolutionFailed);
  if (results_of(checked)[0].at("counterexample").is_null()) {
    throw HarnessError("no counterexample for " + source.string());
  }
  return {source.filename(), checked.seconds, compiled.seconds};
}

std::map<std::string, std::string> verdicts_of_all_programs(const Words& options) {
  const Ran ran = run_process(check_command(program(""), options), "", kSolutionFailed);
  std::map<std::string, std::string> verdicts;
  for (const Json& result : results_of(ran)) verdicts[result.at("name")] = result.at("verdict");
  return verdicts;
}

}  // namespace

Figures example_problem() {
  constexpr int kRounds = 1000;
  const fs::path problem = fs::path(TILTJUDGE_SOURCE_DIR) / "examples/best-stretch";
  const TempFolder folder;
  const TempFolder files("/dev/shm");  // A disk would slow the loop, and flatter the result.
  for (const std::string name : {"generator_random", "correct_brute_force", "correct_one_pass"})
    run_process(compile_cpp(problem / (name + ".cpp"), folder.path() / name));
  const std::string loop = fmt::format(
      "cd \"$0\" && for seed in $(seq {}); do \"$1\"/generator_random $seed >in && "
      "\"$1\"/correct_brute_force <in >a && \"$1\"/correct_one_pass <in >b && cmp a b || exit; "
      "done",
      kRounds);
  const double baseline =
      kRounds / run_process({"sh", "-c", loop, files.path(), folder.path()}).seconds;
  const Fuzzing warm = fuzz(problem / "correct_one_pass.cpp", "1", {"--problem", problem});
  return {speed_up("Inputs of the example problem, against a shell loop", warm.rate, baseline, 50)};
}

Figures cpp_rate() {
  const TempFolder folder;
  const fs::path source = program("accepted/bfs.cpp");
  run_process(compile_cpp(source, folder.path() / "bfs"));
  return against_bare("C++", source, {folder.path() / "bfs"}, 130);
}

Figures python_rate() {
  const fs::path source = program("accepted/bfs.py");
  const std::string python =
      real_interpreter({"python3", "-c", "import sys; print(sys.executable)"});
  return against_bare("Python", source, {python, "-W", "ignore", source}, 75);
}

Figures rust_rate() {
  const TempFolder folder;
  const fs::path source = program("accepted/bfs.rs");
  run_process({"rustc", "--edition", "2021", "-O", source, "-o", folder.path() / "bfs"});
  return against_bare("Rust", source, {folder.path() / "bfs"}, 50);
}

Figures java_rate() {
  const TempFolder folder;
  const fs::path source = program("accepted/Bfs.java");
  run_process({"javac", "-d", folder.path(), source});
  return against_bare("Java", source, {"java", "-XX:+UseSerialGC", "-cp", folder.path(), "Main"},
                      400);
}

Figures javascript_rate() {
  const fs::path source = program("accepted/bfs.js");
  const std::string node = real_interpreter({"node", "-p", "process.execPath"});
  return against_bare("JavaScript", source, {node, source}, 400);
}

Figures two_jobs() {
  const fs::path source = program("accepted/bfs.cpp");
  return {speed_up("C++ boards, --jobs 2 against 1", fuzz(source, "2").rate, fuzz(source, "1").rate,
                   1.7)};
}

Figures time_to_counterexample() {
  std::vector<Conviction> all;
  for (const fs::path& source : fs::directory_iterator(program("wrong_answer"))) {
    if (source.extension() == ".cpp") all.push_back(convict_with_empty_cache(source));
  }
  const Conviction worst = std::ranges::max(all, {}, &Conviction::extra_seconds);
  return {{fmt::format("C++ counterexample, worst of {} ({})", all.size(), worst.name),
           fmt::format("{:.2f} s", worst.seconds), fmt::format("{:.2f} s", worst.compile_seconds),
           fmt::format("{:+.2f} s", worst.extra_seconds()), "at most +1 s",
           worst.extra_seconds() <= 1}};
}

Figures exhaustive_search() {
  const Ran ran = run_process(
      {TILTJUDGE_BINARY, "diff", "bitboard", "--exhaustive", "16", "--jobs", "2", "--json", "-"});
  const std::string boards = with_commas(results_of(ran)[0].at("boards")) + " boards";
  return {{"--exhaustive 16 on two cores, " + boards, fmt::format("{:.1f} s", ran.seconds), "", "",
           "under 60 s", ran.seconds < 60}};
}

Figures harness_memory() {
  const auto megabytes = [](const std::string& boards) {
    const Words command =
        check_command(program("accepted/bfs.cpp"), {"--jobs", "1", "--boards", boards});
    return run_watching_memory(command).peak_kb / 1024.0;
  };
  const double few = megabytes("100000");
  const double many = megabytes("1000000");
  return {{"harness memory, 1,000,000 boards against 100,000", fmt::format("{:.1f} MB", many),
           fmt::format("{:.1f} MB", few), fmt::format("{:.2f}x", many / few),
           "under 1.2x and 200 MB", many < 1.2 * few && many < 200}};
}

Figures warm_agrees_with_cold() {
  const auto warm = verdicts_of_all_programs({"--boards", "300"});
  const auto cold = verdicts_of_all_programs({"--boards", "300", "--cold"});
  Figures figures(1);
  for (const auto& [name, verdict] : warm) {
    if (verdict != cold.at(name)) figures.push_back({name, verdict, cold.at(name), "", "the same"});
  }
  const std::size_t agreed = warm.size() - (figures.size() - 1);
  figures[0] = {"programs with the same verdict warm and --cold",
                std::to_string(agreed),
                std::to_string(cold.size()),
                "",
                "all",
                agreed == cold.size()};
  return figures;
}

}  // namespace tiltjudge::bench

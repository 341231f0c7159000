// The rows of how long people wait for an answer.

#include <fmt/format.h>

#include <algorithm>

#include "harness/bench/speed/commands.h"
#include "harness/bench/speed/rows.h"
#include "harness/support/errors.h"

namespace tiltjudge::bench {
namespace {

/// It follows each board on the screen.
constexpr std::string_view kBelowBoard = "\nexpected ";
constexpr const char* kFirstRelease = "7785d37";

std::string changed(std::string text, std::string_view from, std::string_view to) {
  const std::size_t place = text.find(from);
  if (place == std::string::npos) throw HarnessError("the program lacks " + std::string(from));
  return text.replace(place, from.size(), to);
}

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return values.at(values.size() / 2);
}

Ran check_as_a_user(const fs::path& source, const fs::path& cache) {
  return run_process(with_cache(cache, {TILTJUDGE_BINARY, "check", source, "--seed", "1"}), "",
                     kSolutionFailed);
}

/// Built once, from the checkout's history.
fs::path first_release() {
  fs::path binary = fs::path(TILTJUDGE_BUILD_DIR) / fmt::format("tiltjudge-{}", kFirstRelease);
  if (fs::exists(binary)) return binary;
  // Inside this checkout, the release would embed our files in place of its own.
  const TempFolder outside;
  const fs::path& folder = outside.path();
  run_process(
      {"git", "-C", TILTJUDGE_SOURCE_DIR, "archive", "-o", folder / "source.tar", kFirstRelease});
  run_process({"tar", "-xf", folder / "source.tar", "-C", folder});
  run_process({"cmake", "-S", folder, "--preset", "release", "-DBUILD_TESTING=OFF"});
  run_process({"cmake", "--build", folder / "build", "--target", "tiltjudge"});
  fs::copy_file(folder / "build/tiltjudge", binary);
  return binary;
}

/// The programs of the checkout by turns, each with a comment of its own. Every tenth file is an
/// exact copy of the one before.
void write_submissions(const fs::path& folder, int count) {
  std::vector<fs::path> sources = files_below(program(""));
  std::erase_if(sources, [](const fs::path& file) {
    return file.extension() == ".tsv" || file.parent_path().filename() == "variants";
  });
  std::size_t next = 0;
  fs::path source;
  std::string text;
  for (int number = 0; number < count; ++number) {
    if (number % 10 != 9) {
      source = sources[next++ % sources.size()];
      text = fmt::format("{}{} {}\n", read_file(source), source.extension() == ".py" ? "#" : "//",
                         number);
    }
    write_file(folder / fmt::format("{:03}{}", number, source.extension().string()), text);
  }
}

std::vector<std::string> verdicts_of(const Ran& ran) {
  std::vector<std::string> verdicts;
  for (const Json& result : results_of(ran)) verdicts.push_back(result.at("verdict"));
  return verdicts;
}

}  // namespace

Figures edited_file() {
  constexpr int kEdits = 5;
  const TempFolder folder;
  const fs::path source = folder.path() / "main.cpp";
  const std::string text =
      "#include <bits/stdc++.h>\n" +
      changed(read_file(program("accepted/bfs.cpp")), "tilts < 10", "tilts < 11");
  write_file(source, text);
  check_as_a_user(source, folder.path());
  std::vector<double> to_board;
  std::vector<double> compiling;
  for (int edit = 0; edit < kEdits; ++edit) {
    write_file(source, fmt::format("{}int edit_{};\n", text, edit));
    compiling.push_back(run_process(compile_cpp(source, folder.path() / "bare")).seconds);
    to_board.push_back(check_as_a_user(source, folder.path()).seconds_to(kBelowBoard));
  }
  return {wait_of("An edited C++ file to its board, against a plain compile", median_of(to_board),
                  median_of(compiling), 0.6)};
}

Figures budget() {
  constexpr double kBudget = 3;
  const Ran ran = run_process(
      check_command(fs::path(TILTJUDGE_SOURCE_DIR) / "harness/bench/speed/every_sequence.py",
                    {"--budget", fmt::to_string(kBudget)}));
  if (results_of(ran)[0].at("warnings").empty()) throw HarnessError("the budget was ample");
  return {wait_of("A slow program, against its --budget", ran.seconds, kBudget, 1.2)};
}

Figures mixed_folder() {
  constexpr int kSubmissions = 200;
  const TempFolder folder;
  const TempFolder caches;
  write_submissions(folder.path(), kSubmissions);
  const Words options{"check", folder.path(), "--seed", "1", "--boards", "1000", "--json", "-"};
  const auto judge = [&](const char* cache, const fs::path& binary, const Words& more) {
    return run_process(with_cache(caches.path() / cache, joined(joined({binary}, options), more)),
                       "", kSolutionFailed);
  };
  const Ran before = judge("before", first_release(), {});
  const Ran now = judge("now", TILTJUDGE_BINARY, {"--no-suspects"});
  if (verdicts_of(before) != verdicts_of(now)) throw HarnessError("a verdict has changed");
  return {wait_of(fmt::format("{} mixed submissions, against {}", kSubmissions, kFirstRelease),
                  now.seconds, before.seconds, 0.5)};
}

}  // namespace tiltjudge::bench

// What a maintainer's CI uses: `merge`, `--max-slowdown` and `--include`.
#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <regex>

#include "harness/end_to_end/test_support.h"
#include "harness/support/random_source.h"
#include "harness/support/text.h"

namespace tiltjudge::testing {
namespace {

using ::testing::HasSubstr;

class Merging : public EndToEnd {
 protected:
  /// What does not depend on the clock.
  nlohmann::json steady(const std::string& file) {
    nlohmann::json report = nlohmann::json::parse(read_file(path(file)));
    for (nlohmann::json& result : report["results"]) {
      for (const char* key : {"seconds", "worst", "cold_boards", "coverage"}) result.erase(key);
      result["fuzzing"] = result["fuzzing"]["boards"];
      if (result["verdict"] != "AC") result.erase("distinct_inputs");
    }
    return report;
  }

  /// Runs `command` whole and in shards, and compares the two.
  void expect_as_a_whole(const std::string& command, int shards, const std::string& more = "") {
    SCOPED_TRACE(command + " in " + std::to_string(shards));
    const Ran whole = shell("rm -f part*; tiltjudge " + command +
                            " --json whole.json --junit whole.xml" + replaced(more, "@", "whole"));
    for (int shard = shards; shard > 0; --shard) {
      shell(fmt::format("tiltjudge {0} --shard {1}/{2} --json part{1}", command, shard, shards));
    }
    const Ran merged = shell("tiltjudge merge part* --json merged.json --junit merged.xml" +
                             replaced(more, "@", "merged"));
    ASSERT_EQ(merged.status, whole.status) << merged.err;
    EXPECT_EQ(nlohmann::json::diff(steady("whole.json"), steady("merged.json")).dump(1), "[]");
    EXPECT_EQ(outline("merged.xml"), outline("whole.xml"));
  }

  std::string outline(const std::string& junit) {
    return std::regex_replace(shell("grep -oE '<(test|failure|error)[^>]*' " + junit).out,
                              std::regex(R"( time="[^"]*")"), "");
  }
};

TEST_F(Merging, ShardsOfSolversEqualTheWholeRun) {
  const std::string listed =
      shell("tiltjudge diff --list --locale en | awk '$3 ~ /all|count/ {print $1}'").out;
  const std::vector<std::string_view> solvers = split_tokens(listed);
  RandomSource random(13460);
  for (int round = 0; round < 8; ++round) {
    const std::string names =
        "bitboard " + std::string(random.pick(solvers)) + ' ' + std::string(random.pick(solvers));
    expect_as_a_whole("diff " + names + " --seed " + std::to_string(round) + " --boards " +
                          std::to_string(random.between(0, 1 << random.between(0, 15))),
                      random.between(1, 5));
  }
}

TEST_F(Merging, ShardsOfFuzzedInputsEqualTheWholeRun) {
  write("p/generator.py",
        "import random, sys\nrandom.seed(sys.argv[1])\nprint(random.randrange(900))\n");
  write("p/correct.c",
        "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n); }\n");
  write("rare.py", "n = int(input())\nprint(n + (n % 150 == 7))\n");
  write("same.py", "print(int(input()))\n");
  RandomSource random(13459);
  for (const char* file : {"rare.py", "rare.py", "same.py"}) {
    expect_as_a_whole(std::string("check ") + file +
                          " --no-suspects --problem p --boards 1500 --seed " +
                          std::to_string(random.below(100)),
                      random.between(2, 3));
  }
}

TEST_F(Merging, ShardsOfAClassEqualTheWholeRun) {
  write("class/a.c", accepted("bfs.c"));
  write("class/b.c", accepted("bfs.c", {{"< kLimit", "<= kLimit"}}));
  write("class/c.c", "oops");
  write("class/d.c", accepted("bfs.c") + "// The same as a.\n");
  write("roster.csv", "name,score\nd,\nabsent,\nc,\nb,\na,\n");
  expect_as_a_whole("check class --seed 1 --boards 50 --no-suspects", 5);
  expect_as_a_whole("grade class --boards 50 --no-suspects", 2, " --csv @.csv");
  EXPECT_EQ(read_file(path("merged.csv")), read_file(path("whole.csv")));
  expect_as_a_whole("grade class --boards 50 --no-suspects --roster roster.csv", 3,
                    " --csv @.csv --html @.html");
  EXPECT_EQ(read_file(path("merged.csv")), read_file(path("whole.csv")));
  EXPECT_THAT(read_file(path("merged.html")), HasSubstr("absent"));
}

TEST_F(Merging, RefusesWhatIsMissingDoubledForeignOrDamaged) {
  shell(
      "for i in 1 2 3; do tiltjudge diff dfs --boards 9 --shard $i/3 --json $i; done;"
      "tiltjudge diff dfs --boards 9 --shard 3/3 --seed 2 --json other; tiltjudge diff dfs "
      "--boards 9 --json whole;"
      "head -c 500 3 >cut; sed -E 's/(\"findings\": .{60})..../\\1AAAB/' 3 >changed");
  for (const auto& [files, words] : {std::pair("1 3", "missing: 2/3"),
                                     {"1 2 3 2", "twice"},
                                     {"1 2 other", "another run"},
                                     {"whole", "not the report of a shard"},
                                     {"1 2 cut", "not a whole"},
                                     {"1 2 changed", "damaged"}}) {
    const Ran ran = shell(std::string("tiltjudge merge --json out ") + files);
    EXPECT_EQ(ran.status, 2) << files;
    EXPECT_THAT(ran.err, HasSubstr(words));
    EXPECT_FALSE(fs::exists(path("out")));
  }
}

TEST_F(Merging, TheRecipeForGnuParallelWorksAsItIsPrinted) {
  if (!is_installed("parallel")) GTEST_SKIP() << "no parallel";
  const std::string manual = read_file(source_path("docs/ci.md"));
  const std::size_t start = manual.find("\nparallel ");
  write("solver.cpp", read_file(source_path("candidates/programs/wrong_answer/eleventh_tilt.cpp")));
  set_environment("PARALLEL_HOME", path());
  const Ran ran = shell(replaced(manual.substr(start, manual.find("```", start) - start),
                                 "--boards", "--no-suspects --boards"));
  EXPECT_EQ(ran.status, 1) << ran.err;
  EXPECT_THAT(read_file(path("tiltjudge.xml")), HasSubstr("failures=\"1\""));
}

class Gate : public EndToEnd {};

TEST_F(Gate, FailsAChangeThatIsFarSlower) {
  write("old.c", accepted("bfs.c"));
  write(
      "new.c",
      accepted(
          "bfs.c",
          {{"  queue[tail++] = start;",
            "  for (volatile int i = 0; i < 1000000; ++i) continue;\n  queue[tail++] = start;"}}));
  const Judged slow =
      check("new.c", {"--reference", "old.c", "--max-slowdown", "3", "--boards", "0"});
  EXPECT_EQ(slow.status, 1);
  EXPECT_EQ(slow.warning_kinds, Words{"too-slow"});
  EXPECT_THAT(slow.text, HasSubstr("\n###"));
  EXPECT_EQ(check("old.c", {"--reference", "new.c", "--max-slowdown", "3", "--boards", "0"}).status,
            0);
  EXPECT_EQ(tiltjudge({"check", "new.c", "--max-slowdown", "3"}).status, 2);
}

struct Repository {
  std::string title;
  std::string tool;
  std::string solver;
  std::vector<std::pair<std::string, std::string>> files;  ///< With @ for the factor.

  friend void PrintTo(const Repository& repository, std::ostream* out) { *out << repository.title; }
};

class EachRepository : public EndToEnd, public ::testing::WithParamInterface<Repository> {};

TEST_P(EachRepository, HasAChangeToItsLibraryCaughtByAnOlderCheckout) {
  const auto& [title, tool, solver, files] = GetParam();
  if (!is_installed(tool)) GTEST_SKIP() << "no " << tool;
  write("gen.py", "import sys\nprint(int(sys.argv[1]) % 1000)\n");
  for (const auto& [name, text] : files) {
    write(name, replaced(text, "@", "3"));
    write("base/" + name, replaced(text, "@", "2"));
  }
  const Judged judged =
      check(solver, {"--reference", "base/" + solver, "--generator", "gen.py", "--include", "lib"});
  ASSERT_EQ(judged.verdict, "WA") << judged.text;
  EXPECT_EQ(2 * std::stoi(judged.actual), 3 * std::stoi(judged.expected));
}

INSTANTIATE_TEST_SUITE_P(
    , EachRepository,
    ::testing::Values(
        Repository{
            "C",
            "gcc",
            "src/main.c",
            {{"src/main.c",
              "#include <stdio.h>\n#include <time.h>\n#include <own/time.h>\n#include "
              "\"../lib/read.h\"\n"
              "int main(void) { clock_t n = number(); printf(\"%d\\n\", scaled(n)); }\n"},
             {"lib/read.h",
              "static int number(void) { int n; return scanf(\"%d\", &n) ? n : 0; }\n"},
             {"lib/own/time.h", "int scaled(int n);\n"},
             {"lib/own/time.c", "#include \"time.h\"\nint scaled(int n) { return @ * n; }\n"}}},
        Repository{
            "Python",
            "python3",
            "src/main.py",
            {{"src/main.py", "from maths.scale import scaled\nprint(scaled(int(input())))\n"},
             {"lib/maths/scale.py", "def scaled(n):\n    return @ * n\n"}}},
        Repository{
            "Java",
            "javac",
            "src/Main.java",
            {{"src/Main.java",
              "import maths.*;\npublic class Main { public static void main(String[] a) {\n"
              "System.out.println(Scale.of(new java.util.Scanner(System.in).nextInt())); } }\n"},
             {"lib/maths/Scale.java",
              "package maths;\npublic class Scale { public static int of(int n) { return @ * n; } "
              "}\n"},
             {"lib/maths/Unused.java", "does not compile"}}},
        Repository{"JavaScript",
                   "node",
                   "src/main.js",
                   {{"src/main.js",
                     "console.log(require('scale')(+require('fs').readFileSync(0, 'utf8')));\n"},
                    {"lib/scale.js", "module.exports = (n) => n * require('./factor');\n"},
                    {"lib/factor.js", "module.exports = @;\n"}}}),
    ::testing::PrintToStringParamName());

TEST_F(Gate, AnAnnotationFitsTheRunnerWithItsCauseFirst) {
  set_environment("GITHUB_ACTIONS", "true");
  std::string input;
  for (int line = 0; line < 60; ++line) input += std::string(300, '%') + '\n';
  write("p/1.in", input);
  write("p/1.out", "1\n");
  const auto annotation = [&](const std::string& line) {
    const std::string log = shell(line + " | grep '^::error'").out;
    return log.substr(log.find("::", 2) + 2);
  };
  EXPECT_LE(
      annotation("tiltjudge check --problem p --no-suspects " + write("a.py", "print(2)\n")).size(),
      4097);
  EXPECT_THAT(annotation("tiltjudge diff eleventh-tilt"),
              ::testing::StartsWith("It accepts an 11th tilt."));
}

}  // namespace
}  // namespace tiltjudge::testing

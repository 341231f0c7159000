// Other problems, other rules, and the audit of tests.
#include <nlohmann/json.hpp>

#include "harness/end_to_end/test_support.h"

namespace tiltjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

/// The problem in `sum/` adds up a count of numbers.
class Problems : public EndToEnd {
 protected:
  void SetUp() override {
    if (!is_installed("python3")) GTEST_SKIP() << "needs python3";
    write("sum/correct.py", kRead + "print(sum(a))\n");
    write("sum/generator.py",
          "import random, sys\nrandom.seed(int(sys.argv[1]))\nn = random.randint(5, 30)\n"
          "print(n)\nprint(*(random.randint(1, 99) for _ in range(n)))\n");
    write("sum/validator.py",
          "n = int(input())\na = list(map(int, input().split()))\n"
          "assert len(a) == n > 0 and min(a) > 0\n");
    write("right.py", kRead + "print(sum(reversed(a)))\n");
    write("wrong.py", kRead + "print(sum(x for x in a if x < 90))\n");
  }

  Judged judge(const std::string& file, Words more = {}) {
    more.insert(more.begin(), {"--problem", "sum"});
    return check(file, more);
  }

  void expect_error(const std::string& words) {
    const Judged judged = judge("wrong.py");
    EXPECT_EQ(judged.verdict, "ERROR") << judged.text;
    EXPECT_EQ(judged.status, 2);
    EXPECT_THAT(judged.message, HasSubstr(words));
  }

  const std::string kRead = "input()\na = list(map(int, input().split()))\n";
};

TEST_F(Problems, AcceptsARightSolutionAndShrinksAWrongOne) {
  const Judged right = judge("right.py");
  EXPECT_EQ(right.verdict, "AC") << right.text;
  EXPECT_EQ(right.boards, 200);
  const Judged wrong = judge("wrong.py");
  EXPECT_EQ(wrong.board, "1\n90\n") << wrong.text;
  EXPECT_EQ(wrong.expected, "90");
  EXPECT_THAT(wrong.text, AllOf(HasSubstr("sum/generator.py"), Not(HasSubstr(" board"))));
}

TEST_F(Problems, EditsNoInputWithoutAValidator) {
  const Judged judged =
      check("wrong.py", {"--reference", "sum/correct.py", "--generator", "sum/generator.py"});
  EXPECT_THAT(judged.board, ::testing::StartsWith("5\n"));
  EXPECT_THAT(judged.text, HasSubstr("with no validator"));
}

TEST_F(Problems, SavesAndRunsTheSavedInputFirst) {
  judge("wrong.py", {"--save", "kept"});
  EXPECT_EQ(shell("cat kept/5B-*.problem.ans").out, "90\n");
  EXPECT_EQ(judge("wrong.py", {"--save", "kept", "--boards", "0"}).verdict, "WA");
}

TEST_F(Problems, ShardsShareTheInputsOut) {
  EXPECT_EQ(judge("right.py", {"--shard", "1/3"}).boards +
                judge("right.py", {"--shard", "2/3"}).boards +
                judge("right.py", {"--shard", "3/3"}).boards,
            200);
}

TEST_F(Problems, MendsASolution) {
  write("slip.py",
        kRead + "total = 0\nfor i in range(1, len(a)):\n    total += a[i]\nprint(total)\n");
  const Ran ran = tiltjudge({"fix", "slip.py", "--problem", "sum", "--seed", "1"});
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(ran.out, HasSubstr("range(0, len(a))"));
}

TEST_F(Problems, ABrokenGeneratorIsAnError) {
  write("sum/generator.py", "print(1 // 0)\n");
  expect_error("the generator sum/generator.py failed on the seed");
  write("sum/generator.py", "print(\n");
  expect_error("the generator sum/generator.py does not compile");
  write("sum/generator.py", "print('2\\n95')\n");
  expect_error("is invalid; the validator sum/validator.py rejects it");
}

TEST_F(Problems, ABrokenReferenceIsAnError) {
  write("sum/correct_second.py", kRead + "print(sum(x for x in a if x < 90))\n");
  expect_error("the references disagree");
  write("sum/sample_1.in", "1\n4\n");
  write("sum/sample_1.out", "5\n");
  expect_error("disagrees with the answer file sum/sample_1.out");
  write("sum/correct.py", "raise SystemExit(3)\n");
  expect_error("the reference sum/correct.py failed on the case sum/sample_1.in");
}

TEST_F(Problems, ACheckerDecides) {
  write("sum/checker.py",
        "import sys\nout, ans = (int(open(f).read()) for f in sys.argv[2:4])\n"
        "sys.exit(0 if abs(out - ans) <= 1 else 'too far')\n");
  EXPECT_EQ(judge(write("near.py", kRead + "print(sum(a) + 1)\n"), {"--boards", "5"}).verdict,
            "AC");
  EXPECT_THAT(judge(write("far.py", kRead + "print(sum(a) + 2)\n")).message, HasSubstr("too far"));
  write("sum/checker.py", "import sys\nsys.exit(3)\n");
  expect_error("the checker sum/checker.py failed");
}

TEST_F(Problems, ItsProgramsAreSandboxed) {
  write("sum/generator.py", "print(open('" + path("right.py").string() + "').read())\n");
  expect_error("Permission denied");
}

TEST_F(Problems, ALargeInputIsRunAndCutAndAHugeOneRefused) {
  fs::remove(path("sum/validator.py"));
  write("sum/singlegen_large.py", "print(1000000)\nprint(*[12] * 1000000)\n");
  EXPECT_EQ(judge("right.py").verdict, "AC");
  const Judged judged = judge(write("small.py", kRead + "print(sum(a[:1000]))\n"));
  EXPECT_EQ(judged.expected, "12000000");
  EXPECT_THAT(judged.text, HasSubstr("it has 3,000,008 bytes"));
  EXPECT_LT(judged.text.size(), 3000);
  write("sum/singlegen_large.py", "for _ in range(70): print('1' * 2**20)\n");
  expect_error("at most 64 MiB");
}

TEST_F(Problems, GeneratorsInEveryWarmModeGetTheirSeed) {
  write("echo.py", "print(input())\n");
  write("odd.py", "n = int(input())\nprint(n if n % 16 else 0)\n");
  for (const auto& [tool, name, text] : std::vector<std::array<std::string, 3>>{
           {"gcc", "g.c",
            "#include <stdio.h>\nint main(int n, char** a) { return puts(a[n - 1]) < 0; }"},
           {"gcc", "opens.c",
            "#include <stdio.h>\nint main(int n, char** a) { fopen(\"x\", \"r\"); return puts(a[n "
            "- 1]) < 0; }"},
           {"node", "g.js", "console.log(process.argv[2]);"},
           {"javac", "G.java",
            "class G { public static void main(String[] a) { System.out.println(a[0]); } }"}}) {
    if (!is_installed(tool)) GTEST_SKIP() << "needs " << tool;
    Words options{"--reference", "echo.py", "--generator", write(name, text)};
    const Judged warm = check("odd.py", options);
    EXPECT_EQ(warm.verdict, "WA") << warm.text;
    options.insert(options.end(), {"--cold", "--budget", "2"});
    if (tool == "gcc") {
      EXPECT_EQ(check("odd.py", options).boards, warm.boards) << name;
    }
  }
}

TEST_F(Problems, AuditsItsTestsAgainstItsRejectedSolutions) {
  fs::copy(path("wrong.py"), path("sum/rejected_large.py"));
  write("tests/1.in", "1\n5\n");
  const Ran weak =
      tiltjudge({"audit", "tests", "--problem", "sum", "--save", "tests", "--seed", "1"});
  EXPECT_EQ(weak.status, 1) << weak.err;
  EXPECT_THAT(weak.out, HasSubstr("survives  sum/rejected_large.py"));
  EXPECT_EQ(tiltjudge({"audit", "tests", "--problem", "sum"}).status, 0);
  write("tests/2.in", "2\n5\n");
  EXPECT_EQ(tiltjudge({"validate", "tests", "--problem", "sum"}).status, 1);
}

TEST_F(Problems, RefusesHalfAProblem) {
  EXPECT_THAT(tiltjudge({"check", "right.py", "--generator", "sum/generator.py"}).err,
              HasSubstr("need --reference"));
  fs::remove(path("sum/correct.py"));
  EXPECT_THAT(tiltjudge({"check", "right.py", "--problem", "sum"}).err,
              HasSubstr("sum has no reference"));
}

using Rules = EndToEnd;

TEST_F(Rules, TheExampleProblemTellsItsSolutionsApart) {
  if (!is_installed("python3")) GTEST_SKIP() << "needs python3";
  const std::string example = source_path("examples/best-stretch");
  const Words options{"--problem", example, "--boards", "5000"};
  EXPECT_EQ(check(example + "/correct_one_pass.cpp", options).verdict, "AC");
  EXPECT_EQ(check(example + "/rejected_empty_stretch.cpp", options).board, "1\n-1\n");
}

TEST_F(Rules, AReferenceMovesTheLimit) {
  const Words twenty{"--reference",
                     write("20.cpp", accepted("bfs.cpp", {{"tilts < 10", "tilts < 20"}})),
                     "--boards", "20000"};
  const Judged judged =
      check(write("19.cpp", accepted("bfs.cpp", {{"tilts < 10", "tilts < 19"}})), twenty);
  EXPECT_EQ(judged.expected, "20") << judged.text;
  EXPECT_EQ(judged.mistake, "");
  EXPECT_THAT(judged.text, Not(HasSubstr("shortest win")));
}

TEST_F(Rules, AnAcceptedSolutionIsTimedAgainstTheReference) {
  const Ran ran =
      tiltjudge({"check", write("new.cpp", accepted("dfs.cpp")), "--reference",
                 write("old.cpp", accepted("bfs.cpp")), "--boards", "100", "--json", "-"});
  const nlohmann::json comparison = ran.json()["results"][0]["comparison"];
  EXPECT_GT(comparison["boards"], 0);
  EXPECT_GE(comparison["worst"]["cpu_ratio"], 0.01);
  EXPECT_EQ(tiltjudge({"validate", "-"}, comparison["worst"]["board"]).status, 0);
}

using Audits = EndToEnd;

TEST_F(Audits, NamesWhatIsWrongWithTestsAndClosesTheGaps) {
  write("tests/easy.in", "3 5\n#####\n#BRO#\n#####\n");
  write("tests/same.in", "3 5\n#####\n#BRO#\n#####\n");
  write("tests/same.ans", "1\n");
  write("tests/broken.in", "3 5\n#####\n#BR.#\n#####\n");
  const Ran ran = tiltjudge({"audit", "tests", "--save", "more", "--seed", "1", "--json", "-"});
  EXPECT_EQ(ran.status, 1);
  const nlohmann::json report = ran.json();
  EXPECT_EQ(report["invalid"][0]["file"], "tests/broken.in");
  EXPECT_EQ(report["bad_cases"][0]["file"], "tests/same.ans");
  EXPECT_EQ(report["redundant"], nlohmann::json({"tests/same.in"}));
  EXPECT_LT(report["saved"].size(), 20);
  fs::copy(path("tests/easy.in"), path("more"));
  EXPECT_EQ(tiltjudge({"audit", "more"}).status, 0);
}

TEST_F(Audits, ValidateExportAndCasesTakeFilesAndFolders) {
  write("own/mine.in", "3 10\n##########\n#B.....RO#\n##########\n");
  EXPECT_EQ(tiltjudge({"validate", "own"}).out, "own/mine.in: ok, 1 board\n");
  EXPECT_EQ(tiltjudge({"diff", "dfs", "--cases", "own/mine.in", "--boards", "0"}).status, 0);
  EXPECT_EQ(tiltjudge({"export", "--format", "oj", "--cases", "own", "out"}).status, 0);
  EXPECT_EQ(shell("cat out/test/*-own-mine.out").out, "-1\n");
}

}  // namespace
}  // namespace tiltjudge::testing

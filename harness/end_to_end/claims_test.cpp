// A verdict says no more than was shown, whatever is wrong with the problem.
#include <nlohmann/json.hpp>

#include "harness/end_to_end/test_support.h"

namespace tiltjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

const std::string kReadsList = "input()\na = list(map(int, input().split()))\n";
const std::string kReadsFiles = "import sys\nout, ans = (open(f).read() for f in sys.argv[2:4])\n";
const std::string kSeeds = "import random, sys\nrandom.seed(int(sys.argv[1]))\n";
const std::string kPrintsList =
    "n = random.randint(1, 8)\nprint(n)\nprint(*(random.randint(-99, 99) for _ in range(n)))\n";

/// The problem in `max/` asks for the largest of some numbers.
class Claims : public EndToEnd {
 protected:
  void SetUp() override {
    if (!is_installed("python3")) GTEST_SKIP() << "needs python3";
    write("max/correct.py", kReadsList + "print(max(a))\n");
    write("max/generator.py", kSeeds + kPrintsList);
    write("right.py", kReadsList + "print(sorted(a)[-1])\n");
    write("wrong.py", kReadsList + "print(max(a + [0]))\n");
  }

  Judged judge(const std::string& file, Words more = {}) {
    more.insert(more.begin(), {"--problem", "max"});
    return check(file, more);
  }

  nlohmann::json result_of(const std::string& file, const std::string& more = "") {
    return shell("tiltjudge check " + file + " --problem max --seed 1 --boards 300 --json - " +
                 more)
        .json()["results"][0];
  }

  void add_test(const std::string& name, const std::string& input, const std::string& answer) {
    write("max/" + name + ".in", input);
    write("max/" + name + ".out", answer);
  }

  void keep_only_tests() {
    fs::remove(path("max/correct.py"));
    fs::remove(path("max/generator.py"));
  }
};

struct Breakage {
  std::string part;
  std::string way;
  /// What is said of the wrong solution, and of the right one: a verdict, or "weak" for `AC` with
  /// that warning. Either of two may stand there where chance decides.
  std::string of_wrong;
  std::string of_right;
};

class BrokenProblem : public Claims, public ::testing::WithParamInterface<Breakage> {
 protected:
  static std::string broken_program(const std::string& part, const std::string& way) {
    const std::string coin = "import os, sys\ncoin = os.urandom(1)[0] % 2\n";
    const std::map<std::string, std::string> programs{
        {"silent", "pass\n"},
        {"crashing", "print(1 // 0)\n"},
        {"flooding", "while True: print('7' * 2**20)\n"},
        {"constant generator", "print('2\\n3 4')\n"},
        {"constant correct", "print(0)\n"},
        {"constant validator", "raise SystemExit(1)\n"},
        {"constant checker", "raise SystemExit(1)\n"},
        {"flaky generator", coin + "if coin: sys.exit(1)\n" + kSeeds + kPrintsList},
        {"flaky correct", coin + kReadsList + "print(max(a) + coin)\n"},
        {"flaky validator", coin + "sys.exit(coin)\n"},
        {"flaky checker", coin + "sys.exit(coin)\n"}};
    return programs.contains(way) ? programs.at(way) : programs.at(way + ' ' + part);
  }

  /// A hang in C has a third of Python's limit.
  void break_program(const std::string& part, const std::string& way) {
    fs::remove(path("max/" + part + ".py"));
    if (way == "hanging") write("max/" + part + ".c", "int main(void) { for (;;); }\n");
    if (way != "hanging") write("max/" + part + ".py", broken_program(part, way));
  }

  void break_tests(const std::string& way) {
    keep_only_tests();
    add_test("1", "2\n3 4\n", way == "silent" ? "" : "4\n");
    if (way == "constant") add_test("2", "2\n4 1\n", "4\n");
    if (way == "flaky") add_test("2", "2\r\n3 4 ", "3\n");
    if (way == "crashing" || way == "hanging" || way == "flooding") write("max/2.out", "4\n");
    if (way == "crashing") fs::create_symlink("nowhere", path("max/2.in"));
    if (way == "hanging") shell("mkfifo max/2.in");
    if (way == "flooding") shell("truncate --size 65M max/2.in");
  }

  std::string said_of(const std::string& solution) {
    const Judged judged = judge(solution, {"--time-limit", "1"});
    EXPECT_NE(judged.status, 3) << judged.text;
    if (judged.verdict == "ERROR") {
      const std::string& part = GetParam().part;
      EXPECT_THAT(judged.message, HasSubstr(part == "tests" ? "max/" : "max/" + part + '.'));
    }
    const bool is_weak = std::ranges::count(judged.warning_kinds, "weak-evidence") > 0;
    return judged.verdict == "AC" && is_weak ? "weak" : judged.verdict;
  }
};

TEST_P(BrokenProblem, NeitherPassesAWrongSolutionNorBlamesARightOne) {
  const auto& [part, way, of_wrong, of_right] = GetParam();
  if (part == "tests") break_tests(way);
  if (part != "tests") break_program(part, way);
  EXPECT_THAT(of_wrong, HasSubstr(said_of("wrong.py")));
  EXPECT_THAT(of_right, HasSubstr(said_of("right.py")));
}

std::vector<Breakage> breakages() {
  // A validator is only asked before somebody is blamed.
  const std::map<std::string, std::array<std::string, 2>> unlike_an_error{
      {"generator constant", {"weak", "weak"}},
      {"generator flaky", {"WA or ERROR", "ERROR"}},
      {"validator silent", {"WA", "AC"}},
      {"validator flaky", {"WA or ERROR", "AC"}},
      {"checker flaky", {"WA or ERROR", "AC or ERROR"}},
      {"tests constant", {"weak", "weak"}}};
  std::vector<Breakage> all;
  for (const std::string part : {"generator", "correct", "validator", "checker", "tests"}) {
    for (const char* way : {"silent", "constant", "flaky", "crashing", "hanging", "flooding"}) {
      const auto found = unlike_an_error.find(part + ' ' + way);
      all.push_back(found != unlike_an_error.end()
                        ? Breakage{part, way, found->second[0], found->second[1]}
                        : Breakage{part, way, "ERROR", part == "validator" ? "AC" : "ERROR"});
    }
  }
  return all;
}

void PrintTo(const Breakage& breakage, std::ostream* out) {
  *out << breakage.part << '_' << breakage.way;
}

INSTANTIATE_TEST_SUITE_P(EachPartInEachWay, BrokenProblem, ::testing::ValuesIn(breakages()));

TEST_F(Claims, EveryCommandTestsTheProblem) {
  write("max/checker.py", "print('WRONG')\n");
  write("class/kim.py", read_file(path("wrong.py")));
  add_test("1", "1\n5\n", "5\n");
  for (const char* command : {"fix wrong.py", "audit max --against wrong.py", "grade class"}) {
    const Ran ran = shell("tiltjudge " + std::string(command) + " --problem max");
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr("max/checker.py accepts nonsense"));
  }
}

TEST_F(Claims, ASoundProblemIsTestedAgainOnceAPartChanges) {
  EXPECT_THAT(judge("right.py").warning_kinds, IsEmpty());
  write("max/generator.py", "import random, time\nrandom.seed(int(time.time()))\n" + kPrintsList);
  const Judged judged = judge("right.py", {"--strict"});
  EXPECT_EQ(judged.status, 1);
  EXPECT_THAT(judged.text, HasSubstr("or seeds from the clock"));
}

TEST_F(Claims, CountsTheDifferentInputs) {
  write("max/generator.py", "import sys\nprint(1)\nprint(int(sys.argv[1]) % 40)\n");
  const nlohmann::json result = result_of("right.py", "--boards 1000");
  EXPECT_EQ(result["boards"], 1000);
  EXPECT_EQ(result["distinct_inputs"], 40);
  EXPECT_EQ(result["basis"], "fuzzing");
  EXPECT_EQ(result["summary"], "accepted on 40 different inputs");
  EXPECT_THAT(result["warnings"], IsEmpty());
  write("max/generator.py", "import sys\nprint(1)\nprint(int(sys.argv[1]) % 3)\n");
  EXPECT_THAT(judge("right.py").text, HasSubstr("only 3 new inputs in 200 runs"));
}

TEST_F(Claims, GivenTestsAreCalledThat) {
  keep_only_tests();
  add_test("1", "2\n3 4\n", "4\n");
  add_test("2", "1\n7\n", "7\n");
  add_test("3", "3\n2 9 1\n", "9\n");
  EXPECT_EQ(result_of("wrong.py")["summary"], "passes the 3 given tests");
  EXPECT_EQ(result_of("wrong.py")["basis"], "given-tests");
  EXPECT_EQ(result_of("wrong.py", "--shard 1/2")["summary"], "passes 2 of the given tests");
  write("slip.py", kReadsList + "print(max(a) + 1)\n");
  EXPECT_EQ(result_of("slip.py")["suspects"][0]["certainty"], "possible");
  const Ran fixed = tiltjudge({"fix", "slip.py", "--problem", "max"});
  EXPECT_THAT(fixed.err, AllOf(HasSubstr("fits the 3 given tests and is not shown to be right"),
                               Not(HasSubstr("Mended"))));
  EXPECT_THAT(fixed.out, HasSubstr("+print(max(a)"));
}

TEST_F(Claims, MendedTakesInputsThatTheSearchNeverSaw) {
  write("slip.py", kReadsList + "print(max(a) + 1)\n");
  const Words fix{"fix", "slip.py", "--problem", "max", "--seed", "1"};
  EXPECT_THAT(tiltjudge(fix).err, HasSubstr("Mended"));
  write("max/generator.py", "import sys\nprint(1)\nprint(int(sys.argv[1]) % 40)\n");
  EXPECT_THAT(tiltjudge(fix).err, HasSubstr("fits the 40 different inputs"));
}

TEST_F(Claims, RightAnswersWithAWriteOutOfBoundsAreNotMended) {
  write("slip.c", R"(#include <stdio.h>
#include <stdlib.h>
#define PRINT(value) printf("%d\n", *(int*)malloc(1) = (value))
int main(void) {
  int n, x, best = -1000;
  scanf("%d", &n);
  while (n-- && scanf("%d", &x)) best = x > best ? x : best;
  PRINT(best + 1);
}
)");
  const Ran ran = tiltjudge({"fix", "slip.c", "--problem", "max", "--seed", "1", "--time", "12"});
  EXPECT_EQ(ran.status, 1) << ran.out;
  EXPECT_THAT(ran.err, AllOf(HasSubstr("Not mended"), HasSubstr("undefined behaviour: ")));
}

TEST_F(Claims, AProgramForAnotherProblemGetsNoLineAndNoEdit) {
  write("stars.py", "for i in range(int(input())):\n    print('*' * (i + 1))\n");
  const nlohmann::json result = result_of("stars.py");
  EXPECT_EQ(result["mistake"], "other-problem");
  EXPECT_THAT(result["suspects"], IsEmpty());
  EXPECT_THAT(tiltjudge({"fix", "stars.py", "--problem", "max"}).err,
              HasSubstr("No fix was sought"));
  write("chatty.py", kReadsList + "print('The largest is', max(a))\n");
  EXPECT_EQ(result_of("chatty.py")["mistake"], nullptr);
  write("glued.py", kReadsList + "print('max', end='')\nprint(abs(max(a)))\n");
  EXPECT_EQ(result_of("glued.py")["suspects"].at(0)["line"], 3);
}

TEST_F(Claims, AReferenceAloneMustSolveThePuzzle) {
  write("area.py", "n, m = map(int, input().split())\nprint(n * m)\n");
  for (const char* reference : {"area.py", "max/correct.py"}) {
    const Judged judged = check("area.py", {"--reference", reference});
    EXPECT_EQ(judged.status, 2);
    EXPECT_THAT(judged.message, AllOf(HasSubstr("--generator"), HasSubstr("--problem")));
  }
  write("one.cpp", accepted("bfs.cpp", {{"tilts < 10", "tilts < 1"}}));
  EXPECT_EQ(check("one.cpp", {"--reference", "one.cpp"}).verdict, "AC");
}

TEST_F(Claims, AReferenceThatWritesAFileIsToldSo) {
  write("max/correct.py", kReadsList + "print(max(a), file=open('max.out', 'w'))\n");
  EXPECT_THAT(judge("right.py").message, HasSubstr("it writes to max.out"));
}

TEST_F(Claims, CheckersOfEveryConventionDecide) {
  add_test("1", "1\n-5\n", "-5\n");
  fs::remove(path("max/generator.py"));
  write("float.py", kReadsList + "print(float(max(a)))\n");
  const std::string same =
      "def same(out, ans):\n    try: return float(out) == float(ans)\n"
      "    except ValueError: return False\n";
  for (const std::string& checker :
       {kReadsFiles + "sys.exit(0 if same(out, ans) and not out.endswith('\\n') else 1)\n",
        kReadsFiles + "sys.exit(0 if same(out, ans) and out.endswith('\\n') else 2)\n",
        kReadsFiles + "sys.exit(42 if same(out, ans) else 43)\n",
        std::string(
            "import sys\nopen(sys.argv[3] + 'judgemessage.txt', 'w')\n"
            "sys.exit(42 if same(sys.stdin.read(), open(sys.argv[2]).read()) else 43)\n")}) {
    write("max/checker.py", same + checker);
    EXPECT_EQ(judge("float.py", {"--boards", "3"}).verdict, "AC") << checker;
    EXPECT_EQ(judge("wrong.py", {"--boards", "0"}).verdict, "WA") << checker;
  }
}

TEST_F(Claims, ACheckerMustRejectWithoutAnAssertionAndCheckAllOfTheAnswer) {
  write("max/checker.py", kReadsFiles + "assert out == ans\n");
  EXPECT_THAT(judge("wrong.py").message, HasSubstr("AssertionError"));
  write("max/checker.py", kReadsFiles + "sys.exit(any(a != b for a, b in zip(out, ans)))\n");
  EXPECT_THAT(judge("wrong.py").message, HasSubstr("accepts an empty output"));
  write("max/checker.py", kReadsFiles + "sys.exit(not out.lstrip('-').isdigit())\n");
  EXPECT_THAT(judge("wrong.py").warning_kinds, Contains("weak-evidence"));
}

TEST_F(Claims, WithACheckerEqualInputsMayHaveTwoAnswers) {
  keep_only_tests();
  add_test("1", "2\n3 4\n", "4\n");
  add_test("2", "2\n3 4\n", "3\n");
  write("max/checker.py", kReadsFiles + "sys.exit(out != ans)\n");
  EXPECT_EQ(judge(write("three.py", "print(3)\n")).verdict, "AC");
  EXPECT_EQ(judge(write("four.py", "print(4)\n")).verdict, "AC");
  EXPECT_EQ(judge(write("five.py", "print(5)\n")).verdict, "WA");
}

TEST_F(Claims, ALooserComparisonIsSuggestedOnlyIfItWouldPass) {
  write("near.py", kReadsList + "print(max(a) + 1e-7)\n");
  EXPECT_THAT(judge("near.py").text, HasSubstr("With --tolerance 1e-06 it would pass"));
  EXPECT_EQ(judge("near.py", {"--tolerance", "1e-6"}).verdict, "AC");
  write("worse.py", kReadsList + "print(float(max(a[:3])))\n");
  EXPECT_THAT(judge("worse.py").text, Not(HasSubstr("--tolerance")));
  write("max/correct.py", kReadsList + "print('YES' if max(a) > 50 else 'NO')\n");
  write("lower.py", kReadsList + "print('Yes' if max(a) > 50 else 'No')\n");
  EXPECT_THAT(judge("lower.py").text, HasSubstr("With --ignore-case"));
  EXPECT_EQ(judge("lower.py", {"--ignore-case"}).verdict, "AC");
}

TEST_F(Claims, AnotherAnswerToASpecialJudgeWithNoCheckerIsUndecided) {
  write("max/metadata.yaml", "isSpecialJudge: true\n");
  EXPECT_EQ(judge("right.py").verdict, "AC");
  const Judged judged = judge("wrong.py");
  EXPECT_EQ(judged.verdict, "ERROR");
  EXPECT_THAT(judged.message, HasSubstr("Both may be right"));
  EXPECT_EQ(judge("wrong.py", {"--tolerance", "1e-6"}).verdict, "WA");
}

TEST_F(Claims, OnlyBaekjoonGivesSlowLanguagesMoreTime) {
  write("endless.py", "while True: pass\n");
  write("max/metadata.yaml", "timeLimitMs: 200\nexternalLink: https://koi.or.kr/koi/2019/2/\n");
  EXPECT_THAT(judge("endless.py").message, HasSubstr("over 0.2 s"));
  write("max/metadata.yaml", "timeLimitMs: 200\nexternalLink: https://www.acmicpc.net/problem/1\n");
  EXPECT_THAT(judge("endless.py").message, HasSubstr("over 2.6 s"));
}

TEST_F(Claims, ASmallMemoryLimitDoesNotCountTheRuntime) {
  if (!is_installed("node") || !is_installed("javac")) GTEST_SKIP() << "needs node and javac";
  keep_only_tests();
  add_test("1", "1\n7\n", "7\n");
  write("max/metadata.yaml", "memoryLimitMb: 4\n");
  const auto java = [&](const std::string& body) {
    return write("Main.java",
                 "class Main { public static void main(String[] a) { " + body +
                     " System.out.println(new java.util.Scanner(System.in).nextInt() + 6); } }");
  };
  EXPECT_EQ(judge(write("a.js", "console.log(7);")).verdict, "AC");
  EXPECT_EQ(judge(write("b.js", "Buffer.alloc(1e8, 1); console.log(7);")).verdict, "MLE");
  EXPECT_EQ(judge(java("")).verdict, "AC");
  EXPECT_EQ(judge(java("java.util.Arrays.fill(new int[25000000], 1);")).verdict, "MLE");
}

TEST_F(Claims, AMissingLibraryIsNamed) {
  write("max/checker.cpp", "#include <boost/no_such_header.hpp>\nint main() {}\n");
  EXPECT_THAT(judge("right.py").message, HasSubstr("apt install libboost-dev"));
}

}  // namespace
}  // namespace tiltjudge::testing

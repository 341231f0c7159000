// Problems as setters keep them: packages, scripts of calls, and headers of their own.
#include <nlohmann/json.hpp>

#include "harness/end_to_end/test_support.h"

namespace tiltjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

/// Each problem, in `p/`, asks for twice a number from 0 to 1000.
class Packages : public EndToEnd {
 protected:
  void SetUp() override {
    if (!is_installed("python3")) GTEST_SKIP() << "needs python3";
    write("right.py", kRight);
    write("wrong.py", kWrong);
  }

  Judged judge(const std::string& file, Words more = {}) {
    more.insert(more.begin(), {"--problem", "p", "--boards", "0"});
    return check(file, more);
  }

  std::string verdict_on(const std::string& text, const Words& more = {}) {
    return judge(write("other.py", text), more).verdict;
  }

  void expect_refusal(const std::string& words, const Words& options = {"--problem", "p"}) {
    Words command{"check", "right.py"};
    command.insert(command.end(), options.begin(), options.end());
    const Ran ran = tiltjudge(command);
    EXPECT_EQ(ran.status, 2) << words;
    EXPECT_THAT(ran.err, HasSubstr(words));
  }

  void write_icpc(const std::string& manifest, const std::string& answer = "14\n") {
    write("p/problem.yaml", manifest);
    write("p/data/secret/group/1.in", "7\n");
    write("p/data/secret/group/1.ans", answer);
  }

  void write_polygon(const std::string& tests, const std::string& assets = "") {
    write("p/problem.xml", R"(<problem><judging run-count="1"><testset name="tests">
      <time-limit>500</time-limit><memory-limit>268435456</memory-limit>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests><test method="manual"/>)" +
                               tests + R"(</tests></testset></judging>
      <files><executables><executable><source path="files/gen.py"/></executable></executables></files>
      <assets><checker name="std::ncmp.cpp"><source path="files/check.cpp"/></checker>
      <validators><validator><source path="files/val.py"/></validator></validators><solutions>
      <solution tag="accepted"><source path="solutions/second.py"/></solution>
      <solution tag="wrong-answer"><source path="solutions/wrong.py"/></solution>
      <solution tag="main"><source path="solutions/main.py"/></solution>
      </solutions>)" + assets + "</assets></problem>");
    write("p/tests/01", "3\r\n");
    write("p/tests/01.a", "6\r\n");
    write("p/files/gen.py", kGenerator);
    write("p/files/val.py", kValidator);
    write("p/solutions/main.py", kRight);
    write("p/solutions/second.py", kRight);
    write("p/solutions/wrong.py", kWrong);
  }

  const std::string kRight = "print(2 * int(input()))\n";
  const std::string kWrong = "n = int(input())\nprint(2 * n if n < 5 else n)\n";
  const std::string kValidator = "assert 0 <= int(input()) <= 1000\n";
  /// `gen LOW HIGH`, seeded by all its arguments as testlib's are.
  const std::string kGenerator =
      "import random, sys\nrandom.seed(' '.join(sys.argv[1:]))\n"
      "print(random.randint(int(sys.argv[1]), int(sys.argv[2])))\n";
};

TEST_F(Packages, IcpcGivesEachProgramItsPart) {
  write_icpc("name: {sv: Dubbel, en: Double}\n");
  write("p/data/invalid_input/1.in", "-1\n");
  write("p/input_validators/a.ctd", "INT(0,1000) NEWLINE\n");
  write("p/input_validators/b.py", "exit(42 if int(input()) >= 0 else 43)\n");
  write("p/input_validators/c/main.py", "import most\nif int(input()) <= most.N: exit(42)\n");
  write("p/input_validators/c/most.py", "N = 1000\n");
  write("p/submissions/accepted/a.hs", "main = interact id\n");
  write("p/submissions/accepted/b.py", "#!/usr/bin/env python2\nprint 2 * input()\n");
  write("p/submissions/accepted/c.py", kRight);
  write("p/submissions/wrong_answer/a.hs", "main = interact id\n");
  write("p/submissions/wrong_answer/b.py", kWrong);
  EXPECT_EQ(judge("right.py").verdict, "AC");
  EXPECT_EQ(judge("wrong.py").board, "5\n");
  const Ran audit = tiltjudge({"audit", "p", "--problem", "p", "--json", "-"});
  EXPECT_EQ(audit.status, 0) << audit.err;
  EXPECT_THAT(audit.out, AllOf(HasSubstr("wrong_answer/b.py"), Not(HasSubstr("invalid_input"))));
  for (const auto& [input, status] : {std::pair{"9\n", 0}, {"-1\n", 1}, {"1001\n", 1}})
    EXPECT_EQ(tiltjudge({"validate", "-", "--problem", "p"}, input).status, status) << input;
}

TEST_F(Packages, AValidatorMayAcceptWith42InAnyWorker) {
  write_icpc("");
  write("p/submissions/accepted/a.py", kRight);
  write("v.c",
        "#include <stdio.h>\nint main() { int n = 0; scanf(\"%d\", &n); return n > 5 ? 42 : 0; }");
  write("v.py", "if int(input()) > 5: exit(42)\n");
  for (const char* file : {"v.c", "v.py"})
    EXPECT_EQ(judge("wrong.py", {"--validator", file}).board, "6\n") << file;
}

TEST_F(Packages, IcpcTakesAnInputThatIsValidInAnyGroup) {
  write_icpc("problem_format_version: 2025-09\nconstants: {most: 100}\n");
  write("p/data/secret/group/test_group.yaml", "input_validator_args: {v: ['{{most}}']}\n");
  write("p/data/sample/1.in", "1\n");
  write("p/data/testdata.yaml", "input_validator_flags: 1\n");
  write("p/input_validators/v.py",
        "import sys\nexit(42 if int(input()) <= int(sys.argv[1]) else 43)\n");
  EXPECT_EQ(tiltjudge({"validate", "-", "--problem", "p"}, "100\n").status, 0);
  EXPECT_EQ(tiltjudge({"validate", "-", "--problem", "p"}, "101\n").status, 1);
}

TEST_F(Packages, IcpcComparesAsItsDefaultValidatorDoes) {
  write_icpc("", "Yes 1000\n");
  EXPECT_EQ(verdict_on("print('  YES\\n\\n1000')"), "AC");
  EXPECT_EQ(verdict_on("print('Yes 1000.5')"), "WA");
  EXPECT_EQ(verdict_on("print('YES 1000.5')", {"--tolerance", "0.01"}), "AC");
  write("p/problem.yaml", "validator_flags: case_sensitive space_change_sensitive\n");
  EXPECT_EQ(verdict_on("print('YES 1000')"), "WA");
  EXPECT_EQ(verdict_on("print('Yes  1000')"), "WA");
  write("p/problem.yaml", "validator_flags: float_absolute_tolerance 0.01\n");
  EXPECT_EQ(verdict_on("print('Yes 1000.005')"), "AC");
  EXPECT_EQ(verdict_on("print('Yes 1000.5')"), "WA");
  write("p/problem.yaml", "");
  write("p/data/secret/test_group.yaml", "output_validator_args: [float_tolerance, 1e-2]\n");
  EXPECT_EQ(verdict_on("print('Yes 1000.5')"), "AC");
}

TEST_F(Packages, IcpcBuildsAnOutputValidatorOfSeveralFiles) {
  write_icpc("validation: custom\nvalidator_flags: 2\n", "");
  write("p/submissions/accepted/a.py", kRight);
  write("p/output_validators/v/read.h", "int read_from(FILE* file);\n");
  write("p/output_validators/v/read.c", R"(#include <stdio.h>
int read_from(FILE* file) { int n; return fscanf(file, "%d", &n) == 1 ? n : -1; })");
  write("p/output_validators/v/validate.c", R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "read.h"
int main(int count, char** words) {
  if (read_from(stdin) == atoi(words[4]) * read_from(fopen(words[1], "r"))) return 42;
  char name[999];
  fputs("not double", fopen(strcat(strcpy(name, words[3]), "judgemessage.txt"), "w"));
  return 43;
})");
  EXPECT_EQ(verdict_on("print('014')"), "AC");
  const Judged wrong = judge("wrong.py");
  EXPECT_EQ(wrong.verdict, "WA");
  EXPECT_THAT(wrong.text, HasSubstr("not double"));
}

TEST_F(Packages, TheirLimitsHoldForEveryLanguage) {
  write_icpc("limits: {time_limit: 0.2, memory: 64}\n");
  EXPECT_EQ(verdict_on("import time\nwhile time.process_time() < 1: pass\nprint(14)"), "TLE");
  EXPECT_EQ(verdict_on("a = b'x' * (110 << 20)\nprint(14)", {"--time-limit", "5"}), "MLE");
}

TEST_F(Packages, PolygonMakesTheTestsThatAreOnlyCommands) {
  write_polygon(R"(<test cmd="gen 40 40" method="generated"/>)");
  EXPECT_THAT(judge("right.py").text, HasSubstr("passes the 2 given tests"));
  // Its call ignores a seed, and so is no generator.
  EXPECT_THAT(judge("right.py", {"--boards", "20"}).text, HasSubstr("inferred"));
  const Judged wrong = judge("wrong.py");
  EXPECT_EQ(wrong.board, "5\n");
  EXPECT_THAT(wrong.text, HasSubstr("p/files/gen.py 40 40"));
  const Ran audit = tiltjudge({"audit", "p", "--problem", "p", "--json", "-"});
  EXPECT_EQ(audit.status, 0) << audit.err;
  EXPECT_THAT(tiltjudge({"validate", "p/tests", "--problem", "p"}).out, StartsWith("p/tests/01: "));
}

TEST_F(Packages, ACallIsFuzzedWithSeedsAndItsBadInputsAreLeftOut) {
  write_polygon(R"(<test cmd="gen 0 1000" method="generated"/>)");
  write("p/tests/02", "4\n");
  EXPECT_EQ(judge("wrong.py").verdict, "AC");
  const std::string text = judge("wrong.py", {"--boards", "10"}).text;
  const std::string call = "gen.py 0 1000 ";
  ASSERT_THAT(text, HasSubstr(call));
  const long seed = std::stol(text.substr(text.find(call) + call.size()));
  const std::string spoil = "import sys\nif sys.argv[3] == '" + std::to_string(seed) + "': ";
  for (const char* fault : {"exit(1)\n", "print(-5); exit()\n"}) {
    write("p/files/gen.py", spoil + fault + kGenerator);
    const Judged judged =
        judge(write("abs.py", "print(2 * abs(int(input())))"), {"--boards", "10"});
    EXPECT_THAT(judged.text, HasSubstr("different inputs"));
    EXPECT_EQ(judged.verdict, "AC");
  }
}

TEST_F(Packages, LibraryCheckerGetsItsParametersAndCommonHeaders) {
  write("common/twice.h", "#pragma once\ninline long long twice(long long n) { return 2 * n; }\n");
  write("p/info.toml", R"(timelimit = 2.0
tests = [{name = "example.in", number = 1}, {name = "top.cpp", number = 2}]
solutions = [{name = "wa.py", expect = "WA"}, {name = "func.cpp", function = true}]
params = {MOST = 1_000})");
  write("p/gen/example_00.in", "1\n");
  write("p/gen/top.cpp", R"(#include <cstdio>
#include "../params.h"
int main(int, char** words) { printf("%lld\n", MOST - (words[1][0] - '0')); })");
  write("p/sol/correct.cpp", R"(#include <cstdio>
#include "twice.h"
int main() { int n; scanf("%d", &n); printf("%lld\n", twice(n)); })");
  write("p/sol/func.cpp", "int solve(int n) { return n + n; }\n");
  write("p/grader/grader.cpp", R"(#include <cstdio>
int solve(int n);
int main() { int n; scanf("%d", &n); printf("%d\n", solve(n)); })");
  write("p/sol/wa.py", "n = int(input())\nprint(2 * n + (n == 999))\n");
  EXPECT_EQ(judge("p/sol/correct.cpp").verdict, "AC");
  EXPECT_EQ(judge("p/sol/func.cpp").verdict, "AC");
  EXPECT_THAT(judge("p/sol/wa.py").text, HasSubstr("p/gen/top.cpp 1"));
  // A solution that the package does not list gets none of its files.
  EXPECT_EQ(judge(write("p/sol/copy.cpp", "#include \"correct.cpp\"\n")).verdict, "CE");
  EXPECT_FALSE(fs::exists(path("p/params.h")));
}

TEST_F(Packages, OurOwnExportsJudgeTheirSolutions) {
  ASSERT_EQ(tiltjudge({"export", "--format", "icpc", "--variant", "path", "p"}).status, 0);
  ASSERT_EQ(tiltjudge({"export", "--format", "oj", "--variant", "path", "oj"}).status, 0);
  for (const auto& [folder, verdict] : {std::pair{"accepted", "AC"}, {"wrong_answer", "WA"}}) {
    const fs::path file = files_below(path("p/submissions") / folder).at(0);
    for (const char* problem : {"p", "oj", "oj/test"})
      EXPECT_EQ(check(file, {"--problem", problem}).verdict, verdict) << file << problem;
  }
}

TEST_F(Packages, APlainFolderTakesAnsAnswersAndAScript) {
  write("p/1.in", "7\n");
  write("p/1.ans", "14\n");
  EXPECT_EQ(judge("wrong.py").verdict, "WA");
  write("p/correct.py", kRight);
  write("p/generator.py", kGenerator);
  write("p/script.txt", "generator 1 1 > $\ngenerator 2 2 > $\n");
  EXPECT_THAT(judge("right.py").text, HasSubstr("passes the 3 given tests"));
  EXPECT_THAT(judge("right.py", {"--boards", "9"}).text, HasSubstr("inferred"));
}

TEST_F(Packages, AGeneratorTakesArgumentsAndThenTheSeed) {
  write("my dir/gen 2.py", "import sys\nprint(int(sys.argv[1]) + int(sys.argv[2]) % 100)\n");
  const auto with = [&](const std::string& generator) {
    return check("wrong.py",
                 {"--reference", "right.py", "--generator", generator, "--boards", "9"});
  };
  EXPECT_THAT(with("my dir/gen 2.py 500").text,
              ::testing::ContainsRegex("gen 2.py 500 [0-9]+.*expected  1[01][0-9][0-9]"));
  write("first.py", "import sys\nprint(int(sys.argv[1]) % 5 * int(sys.argv[2]))\n");
  EXPECT_EQ(with("python3 first.py {seed} 1").verdict, "AC");
}

TEST_F(Packages, AScriptIsReadAndNeverRun) {
  write("gen.py", kGenerator);
  const Words options{"--reference", "right.py", "--generator", "doall.sh"};
  const std::string start = "#!/bin/sh\nmkdir tests\n# Small.\npython3 gen.py 2 2 > tests/1.in\n";
  write("doall.sh", start + "./right < tests/1.in > tests/1.out\n./gen '8' 8 >tests/2.in\n");
  EXPECT_EQ(check("wrong.py", options).board, "8\n");
  EXPECT_FALSE(fs::exists(path("tests")));
  write("doall.sh", start + "for i in 1 2; do ./gen $i 9 > $i.in; done\n");
  expect_refusal("doall.sh:5: a script is read as plain lines", options);
  write("doall.sh", start + "lost 1 > 2.in\n");
  expect_refusal("doall.sh:5: `lost 1` names no program", options);
}

TEST_F(Packages, AProgramGetsItsOwnHeadersAndModulesAndNothingElse) {
  write("p/correct.py", "import random\nfrom lib.twice import f\nrandom.seed()\nprint(f(input()))");
  write("p/lib/twice.py", "def f(n): return 2 * int(n)\n");
  write("p/random.py", "exit(1)\n");
  const std::string generator = R"(#include <stdio.h>
#include <stdlib.h>
int main(int count, char** words) { printf("%d\n", atoi(words[1]) % MOST); })";
  write("p/generator.c", "#include \"lib/a.h\"\n" + generator);
  write("p/lib/a.h", "#include \"../most.h\"\n");
  write("p/most.h", "#define MOST 1000\n");
  EXPECT_EQ(judge("right.py", {"--boards", "30"}).boards, 30);
  write("most.h", "#define MOST 1000\n");
  write("p/generator.c", "#include \"../most.h\"\n" + generator);
  EXPECT_THAT(judge("right.py").message, HasSubstr("does not compile"));
}

TEST_F(Packages, ANumberIsLookedUpUnlessItNamesAFolder) {
  write("all/testcase/boj/12/1.in", "7\n");
  write("all/testcase/boj/12/1.out", "14\n");
  expect_refusal("--problems DIR", {"--problem", "12"});
  expect_refusal("all has no problem 13", {"--problem", "13", "--problems", "all"});
  EXPECT_EQ(check("wrong.py", {"--problem", "12", "--problems", "all"}).verdict, "WA");
  set_environment("TILTJUDGE_PROBLEMS", "all");
  EXPECT_EQ(check("wrong.py", {"--problem", "12"}).verdict, "WA");
  write("12/1.in", "1\n");
  write("12/1.out", "2\n");
  EXPECT_EQ(check("wrong.py", {"--problem", "12"}).verdict, "AC");
}

TEST_F(Packages, WhatCannotBeJudgedIsRefusedWithItsCause) {
  write("p/notes.md", "");
  expect_refusal("p has no reference and no tests");
  expect_refusal("unpack it", {"--problem", write("p.zip", "PK")});
  write("p/interactor.cpp", "");
  expect_refusal("p/interactor.cpp: the problem is interactive");
  write("p/info.toml", "title = 'Double'\ntests = [");
  expect_refusal("p/info.toml:2");
  write_polygon("", "<interactor/>");
  expect_refusal("p/problem.xml: the problem is interactive");
  write_polygon(R"(<test cmd="gen 1 2" from-file="2" method="generated"/>)");
  expect_refusal("p/tests/02 is missing");
  write_polygon("", R"(<validator><source path="../right.py"/></validator>)");
  expect_refusal("no file within the package");
  expect_refusal("such as ./p", {"--problem", "."});
  for (const auto& [manifest, words] : {std::pair{"validation: custom interactive", "interactive"},
                                        {"type: [scoring, interactive]", "interactive"},
                                        {"type: multi-pass", "multi-pass"},
                                        {"validation: custom", "holds no program"},
                                        {"validator_flags: float_tolerance", "lacks its number"},
                                        {"limits: {memory: -1}", "memory is out of range"},
                                        {"limits: [", "cannot read p/problem.yaml"}}) {
    write_icpc(manifest);
    expect_refusal(words);
  }
}

}  // namespace
}  // namespace tiltjudge::testing

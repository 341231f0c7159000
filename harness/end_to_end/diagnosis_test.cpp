// The diagnosis of mistakes that only a program can make: in what it reads and what it prints.
#include "harness/end_to_end/test_support.h"

namespace tiltjudge::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class Diagnosing : public EndToEnd {
 protected:
  void SetUp() override {
    if (!is_installed("python3")) GTEST_SKIP() << "no python3";
  }

  Judged check_edited(const std::string& name, const Edits& edits, Words more = {}) {
    more.insert(more.end(), {"--jobs", "1"});
    return check(write(name, accepted(name, edits)), more);
  }
};

TEST_F(Diagnosing, DebugOutputDoesNotHideTheBugBehindIt) {
  const Judged judged = check_edited(
      "bfs.py", {{"hole = find(\"O\")", "hole = find(\"O\"); print(hole)"}, {"<= 10", "<= 9"}});
  EXPECT_EQ(judged.mistake, "extra-output");
  EXPECT_THAT(judged.text, HasSubstr("It gives up after 9"));
  EXPECT_THAT(judged.text, Not(HasSubstr("  start ")));
}

TEST_F(Diagnosing, NoneIsToldByWhereItIsPrinted) {
  const Judged for_loss = check_edited("bfs.py", {{"    return -1\n", ""}});
  EXPECT_EQ(for_loss.mistake, "prints-none");
  EXPECT_THAT(for_loss.text, HasSubstr("when there is no win"));
  const Judged after = check_edited("bfs.py", {{"print(bfs())", "print(print(bfs()))"}});
  EXPECT_EQ(after.mistake, "prints-none");
  EXPECT_THAT(after.text, HasSubstr("after the answer"));
}

TEST_F(Diagnosing, ACountOfCasesIsRecognisedInACrash) {
  const Judged judged =
      check_edited("bfs.py", {{"height, width =", "cases = int(input())\nheight, width ="},
                              {"print(bfs())", "print('#1', bfs())"}});
  EXPECT_EQ(judged.verdict, "RE");
  EXPECT_EQ(judged.mistake, "case-count");
  EXPECT_THAT(judged.text, Not(HasSubstr("  start ")));
}

TEST_F(Diagnosing, ACountOfCasesIsRecognisedInAHang) {
  const Judged judged =
      check_edited("bfs.c",
                   {{"if (scanf(\"%d %d\", &rows, &cols) != 2) return 1;",
                     "while (scanf(\"%*d %d %d\", &rows, &cols) != 2) continue;"}},
                   {"--time-limit", "0.2"});
  EXPECT_EQ(judged.verdict, "TLE");
  EXPECT_EQ(judged.mistake, "case-count");
}

TEST_F(Diagnosing, RowsThatAreSplitAtBlanksAreRecognised) {
  EXPECT_EQ(check_edited("bfs.py", {{"readline().strip()", "readline().split()"}}).mistake,
            "splits-rows");
}

TEST_F(Diagnosing, AProgramForAnotherProblemIsRecognised) {
  const std::string header = "n, m = map(int, input().split())\n";
  EXPECT_EQ(check(write("product.py", header + "print(n * m)\n")).mistake, "other-problem");
  const Judged crash = check(write("sum.py", header + "print(sum(map(int, input().split())))\n"));
  EXPECT_EQ(crash.verdict, "RE");
  EXPECT_EQ(crash.mistake, "other-problem");
}

TEST_F(Diagnosing, ACrashOfItsOwnIsNotBlamedOnTheInput) {
  const Judged judged = check_edited("bfs.py", {{"visited = set()", "visited = sett()"}});
  EXPECT_EQ(judged.mistake, "");
  EXPECT_THAT(judged.text, HasSubstr("It crashes on every board"));
}

TEST_F(Diagnosing, AProgramThatReadsAndWritesFilesIsToldOfBoth) {
  const Judged judged = check_edited("bfs.c", {{"int rows,", R"(freopen("output.txt", "w", stdout);
                                 if (!freopen("input.txt", "r", stdin)) __builtin_trap();
                                 int rows,)"}});
  EXPECT_EQ(judged.verdict, "RE");
  EXPECT_EQ(judged.mistake, "input-file");
  EXPECT_THAT(judged.message, HasSubstr("reads input.txt"));
  EXPECT_THAT(judged.message, HasSubstr("writes to output.txt"));
  EXPECT_THAT(judged.text, HasSubstr("It writes to a file"));
}

TEST_F(Diagnosing, BlanksBetweenLettersAreNotTakenForDebugOutput) {
  const Judged judged = check_edited(
      "bfs.py",
      {{"find(\"B\"), 1)", "find(\"B\"), 1, '')"},
       {"old_blue, tilts =", "old_blue, tilts, path ="},
       {"            red, red_rolled =",
        "            to = path + 'U.LRD'[2 * dy + (dx > 0) + 2]\n            red, red_rolled ="},
       {"return tilts", "return f\"{tilts}\\n{' '.join(to)}\""},
       {"tilts + 1)", "tilts + 1, to)"}},
      {"--variant", "path"});
  EXPECT_EQ(judged.mistake, "spaced-letters");
  EXPECT_THAT(judged.text, Not(HasSubstr("debug")));
  EXPECT_THAT(judged.text, Not(HasSubstr("Its own sequence")));
  EXPECT_THAT(judged.text, Not(HasSubstr("Another mistake")));
}

}  // namespace
}  // namespace tiltjudge::testing

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <csignal>

#include "harness/classroom/apart.h"
#include "harness/classroom/attempts.h"
#include "harness/classroom/scores.h"
#include "harness/support/packing.h"

namespace tiltjudge::classroom {
namespace {

using ::testing::UnorderedElementsAre;

/// Each attempt, with its other files after a plus.
std::vector<std::string> attempts_in(const std::map<std::string, std::string>& files) {
  const TempFolder folder;
  std::vector<StudentFile> own;
  std::vector<FileNote> left_out;
  for (const auto& [name, text] : files) {
    fs::create_directories((folder.path() / name).parent_path());
    write_file(folder.path() / name, text);
    own.push_back({folder.path() / name, name, name});
  }
  std::vector<std::string> found;
  for (const Submission& attempt : attempts_among(own, left_out)) {
    found.push_back(attempt.name);
    for (const Attachment& each : attempt.attachments) {
      if (each.is_compiled)
        found.back() += '+' + each.file.lexically_relative(folder.path()).native();
    }
  }
  return found;
}

TEST(Attempts, AHelperBelongsToTheProgramThatUsesIt) {
  EXPECT_THAT(attempts_in({{"main.py", "from roll import go\ngo()"},
                           {"roll.py", "def go(): print(input())"},
                           {"old.py", "print(input())"},
                           {"idle.py", "X = 1"}}),
              UnorderedElementsAre("main.py+roll.py", "old.py"));
  EXPECT_THAT(attempts_in({{"a.cpp", "#include \"b.h\"\nint main() { f(); }"},
                           {"b.h", "void f();"},
                           {"b.cpp", "void f() {}"},
                           {"scrap.cpp", "oops"}}),
              UnorderedElementsAre("a.cpp+b.cpp+b.h"));
  EXPECT_THAT(
      attempts_in({{"Main.java", "class Main { static void main(String[] a) { new Board(); } }"},
                   {"Board.java", "class Board { static void main(String[] a) {} }"}}),
      UnorderedElementsAre("Main.java+Board.java"));
}

TEST(Attempts, InFoldersOfTheirOwnEachHaveTheirOwnHelper) {
  EXPECT_THAT(attempts_in({{"1/main.py", "import h"},
                           {"1/h.py", "print(1)"},
                           {"2/main.py", "import h"},
                           {"2/h.py", "print(2)"}}),
              UnorderedElementsAre("1/main.py+1/h.py", "2/main.py+2/h.py"));
}

TEST(Attempts, TestsAndGeneratorsAreNone) {
  EXPECT_THAT(attempts_in({{"solve.py", "if __name__ == '__main__': print(input())"},
                           {"test_solve.py", "import solve"},
                           {"boards.py", "print('3 5')"},
                           {"test.py", "print(input())"}}),
              UnorderedElementsAre("solve.py", "test.py"));
}

TEST(Attempts, OfTwoVersionsOfAHelperOneIsLinked) {
  EXPECT_THAT(attempts_in({{"a.cpp", "#include \"b.h\"\nint main() { f(); }"},
                           {"b.h", "void f();"},
                           {"b.cpp", "void f() {}"},
                           {"b_old.cpp", "void f() {}"}}),
              UnorderedElementsAre("a.cpp+b.cpp+b.h"));
}

TEST(Attempts, APostIsOneBesideSourcesAndMayUseThem) {
  EXPECT_THAT(attempts_in({{"a.md", "```python\nimport h\nprint(input())\n```"},
                           {"h.py", "X = 1"},
                           {"b.py", "print(input())"}}),
              ::testing::ElementsAre("b.py", "a.md+h.py"));
}

TEST(Attempts, ASourceWithoutMainIsJudgedIfItIsAll) {
  EXPECT_THAT(attempts_in({{"a.c", "int f() {}"}}), UnorderedElementsAre("a.c"));
}

Grade grade_of(const std::vector<ScoredGroup>& groups, Verdict verdict,
               const std::vector<std::vector<bool>>& passed) {
  Result result{"", verdict};
  Grade& judged = result.grade.emplace();
  for (const std::vector<bool>& each : passed) judged.runs.push_back({each});
  return scored(result, false, groups);
}

TEST(Scores, OneAnswerForEverythingEarnsNothingAndAFailureNeverAll) {
  const std::vector<ScoredGroup> groups{{"mixed", {}, 60, {{}, {}, {}}, {false, false, true}},
                                        {"wins", {}, 40, {{}}, {false}}};
  EXPECT_EQ(grade_of(groups, Verdict::kAccepted, {{true, true, true}, {true}}).score, 100);
  EXPECT_EQ(grade_of(groups, Verdict::kWrongAnswer, {{true, true, true}, {true}}).score, 99);
  EXPECT_EQ(grade_of(groups, Verdict::kWrongAnswer, {{true, false, true}, {true}}).score, 70);
  EXPECT_EQ(grade_of(groups, Verdict::kWrongAnswer, {{true, true, false}, {true}}).score, 0);
  EXPECT_EQ(grade_of(groups, Verdict::kCompileError, {}).score, 0);
}

TEST(Scores, AGroupPaysNothingWithoutAllThatItNeeds) {
  const std::vector<ScoredGroup> groups{{"a", {}, 20, {{}, {}}, {}, {1, 3}},
                                        {"b", {}, 30, {{}, {}}, {}, {}, true, {"a"}},
                                        {"c", {}, 50, {{}}, {}, {}, true, {"b"}}};
  const auto score_of = [&](const std::vector<std::vector<bool>>& passed) {
    return grade_of(groups, Verdict::kWrongAnswer, passed).score;
  };
  EXPECT_EQ(score_of({{false, true}, {true, true}, {true}}), 15);
  EXPECT_EQ(score_of({{true, true}, {true, false}, {true}}), 20);
  EXPECT_EQ(score_of({{true, true}, {true, true}, {false}}), 50);
  EXPECT_THAT(out_of_a_hundred({0, 1, 1, 1}), ::testing::ElementsAre(0, 33, 34, 33));
}

TEST(Packing, GivesBackEveryField) {
  Result result{"a.c", Verdict::kTimeLimit};
  result.message = paragraph({{"x", {{"n", 3}, {"f", 0.5}, {"s", "text"}}}});
  result.counterexample = {{"input"}, "expected"};
  result.grade = Grade{{{{true, false, true}}}};
  const std::string bytes = packed(result);
  const auto back = unpacked<Result>(bytes);
  EXPECT_EQ(packed(back), bytes);
  EXPECT_EQ(back.counterexample.value().expected, "expected");
  EXPECT_EQ(back.grade.value().runs.at(0).passed, (std::vector{true, false, true}));
  EXPECT_THROW(unpacked<Result>(bytes.substr(0, bytes.size() - 1)), HarnessError);
}

TEST(Apart, ACrashOrAHangEndsOnlyTheChild) {
  const auto fault_of = [](const std::function<std::string()>& work) -> std::string {
    try {
      return done_apart(work, {.cpu_seconds = 1});
    } catch (const HarnessError& error) {
      return error.message().id();
    }
  };
  EXPECT_EQ(fault_of([] { return std::string(1 << 20, 'x'); }).size(), 1 << 20);
  EXPECT_EQ(fault_of([] { return std::to_string(std::raise(SIGKILL)); }), "reading.crash");
  const auto spin = []() -> std::string {
    for (std::atomic<int> rounds;;) ++rounds;
  };
  EXPECT_EQ(fault_of(spin), "reading.time");
}

}  // namespace
}  // namespace tiltjudge::classroom

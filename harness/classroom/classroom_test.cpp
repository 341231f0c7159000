#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/classroom/attempts.h"
#include "harness/classroom/scores.h"

namespace tiltjudge::classroom {
namespace {

using ::testing::UnorderedElementsAre;

TEST(Owners, AreReadFromTheNamesOfDownloads) {
  EXPECT_EQ(owner_of("김 민수_1234_assignsubmission_file_", true), (Owner{"김 민수", "1234", ""}));
  EXPECT_EQ(owner_of("Kim_77_assignsubmission_file_my_main.cpp", false),
            (Owner{"Kim", "77", "my_main.cpp"}));
  EXPECT_EQ(owner_of("kimminsu_LATE_501_9001_Main-1.java", false),
            (Owner{"kimminsu", "501", "Main.java"}));
  EXPECT_EQ(owner_of("parkjo_114_text.html", false), (Owner{"parkjo", "114", "text.html"}));
  EXPECT_EQ(owner_of("hw1_2023_1234_kim.cpp", false).name, "hw1_2023_1234_kim");
  EXPECT_EQ(owner_of("lee (2).tar.gz", false).name, "lee");
}

/// Each attempt, with its other files after a plus.
std::vector<std::string> attempts_among(const std::map<std::string, std::string>& files) {
  const TempFolder folder;
  Student student{"kim"};
  for (const auto& [name, text] : files) {
    fs::create_directories((folder.path() / name).parent_path());
    write_file(folder.path() / name, text);
    student.files.push_back({folder.path() / name, name, name});
  }
  std::vector<std::string> found;
  for (const Submission& attempt : attempts_of(student)) {
    found.push_back(attempt.name);
    for (const Attachment& each : attempt.attachments) {
      if (each.is_compiled)
        found.back() += '+' + each.file.lexically_relative(folder.path()).native();
    }
  }
  return found;
}

TEST(Attempts, AHelperBelongsToTheProgramThatUsesIt) {
  EXPECT_THAT(attempts_among({{"main.py", "from roll import go\ngo()"},
                              {"roll.py", "def go(): print(input())"},
                              {"old.py", "print(input())"},
                              {"idle.py", "X = 1"}}),
              UnorderedElementsAre("main.py+roll.py", "old.py"));
  EXPECT_THAT(attempts_among({{"a.cpp", "#include \"b.h\"\nint main() { f(); }"},
                              {"b.h", "void f();"},
                              {"b.cpp", "void f() {}"},
                              {"scrap.cpp", "oops"}}),
              UnorderedElementsAre("a.cpp+b.cpp+b.h"));
  EXPECT_THAT(
      attempts_among({{"Main.java", "class Main { static void main(String[] a) { new Board(); } }"},
                      {"Board.java", "class Board { static void main(String[] a) {} }"}}),
      UnorderedElementsAre("Main.java+Board.java"));
}

TEST(Attempts, InFoldersOfTheirOwnEachHaveTheirOwnHelper) {
  EXPECT_THAT(attempts_among({{"1/main.py", "import h"},
                              {"1/h.py", "print(1)"},
                              {"2/main.py", "import h"},
                              {"2/h.py", "print(2)"}}),
              UnorderedElementsAre("1/main.py+1/h.py", "2/main.py+2/h.py"));
}

TEST(Attempts, TestsAndGeneratorsAreNone) {
  EXPECT_THAT(attempts_among({{"solve.py", "if __name__ == '__main__': print(input())"},
                              {"test_solve.py", "import solve"},
                              {"boards.py", "print('3 5')"},
                              {"test.py", "print(input())"}}),
              UnorderedElementsAre("solve.py", "test.py"));
}

TEST(Attempts, OfTwoVersionsOfAHelperOneIsLinked) {
  EXPECT_THAT(attempts_among({{"a.cpp", "#include \"b.h\"\nint main() { f(); }"},
                              {"b.h", "void f();"},
                              {"b.cpp", "void f() {}"},
                              {"b_old.cpp", "void f() {}"}}),
              UnorderedElementsAre("a.cpp+b.cpp+b.h"));
}

TEST(Attempts, APostIsOneBesideSourcesAndMayUseThem) {
  EXPECT_THAT(attempts_among({{"a.md", "```python\nimport h\nprint(input())\n```"},
                              {"h.py", "X = 1"},
                              {"b.py", "print(input())"}}),
              ::testing::ElementsAre("b.py", "a.md+h.py"));
}

TEST(Attempts, ASourceWithoutMainIsJudgedIfItIsAll) {
  EXPECT_THAT(attempts_among({{"a.c", "int f() {}"}}), UnorderedElementsAre("a.c"));
}

TEST(Scores, OneAnswerForEverythingEarnsNothingAndAFailureNeverAll) {
  const std::vector<ScoredGroup> groups{{"mixed", 60, {{}, {}, {}}, {false, false, true}},
                                        {"wins", 40, {{}}, {false}}};
  const auto score_of = [&](Verdict verdict, std::vector<std::vector<bool>> passed) {
    Result result{"", verdict};
    result.evidence.passed = std::move(passed);
    Grade grade;
    score(result, false, groups, grade);
    return grade.score;
  };
  EXPECT_EQ(score_of(Verdict::kAccepted, {{true, true, true}, {true}}), 100);
  EXPECT_EQ(score_of(Verdict::kWrongAnswer, {{true, true, true}, {true}}), 99);
  EXPECT_EQ(score_of(Verdict::kWrongAnswer, {{true, false, true}, {true}}), 70);
  EXPECT_EQ(score_of(Verdict::kWrongAnswer, {{true, true, false}, {true}}), 0);
  EXPECT_EQ(score_of(Verdict::kCompileError, {}), 0);
}

}  // namespace
}  // namespace tiltjudge::classroom

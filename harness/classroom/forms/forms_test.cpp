#include <fmt/format.h>

#include <random>
#include <set>

#include "harness/classroom/test_support.h"

namespace tiltjudge::classroom {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::SizeIs;

constexpr const char* kTypedProgram = "<p>n = input()</p><p>print(n)</p>";

TEST_F(Downloads, OfMoodleHaveFoldersOrFilesAndOnlineText) {
  add_programs({"김 민수_11_assignsubmission_file_/a.py", "김 민수_12_assignsubmission_file/a.py",
                "Lee_13_assignsubmission_file_my_main.py",
                "Default group_assignsubmission_file/a.py"});
  add("김 민수_11_assignsubmission_onlinetext_/온라인텍스트.html", kTypedProgram);
  EXPECT_THAT(rows(), ElementsAre("moodle Default group 1", "moodle Lee 1", "moodle 김 민수 (11) 2",
                                  "moodle 김 민수 (12) 1"));
}

TEST_F(Downloads, OfCanvasHaveLateMarksResubmissionsAndText) {
  add_programs({"kim2_LATE_501_10000_main-1.py", "kim2_LATE_501_9999_z.py", "lee_502_9002_a_b.py",
                "20260001_504_9004_a.py"});
  add("park_503_text.html", kTypedProgram);
  add("readmekim_505_9005_data.csv", "1");
  EXPECT_THAT(rows(), ElementsAre("canvas 20260001 1", "canvas kim2 2", "canvas lee 1",
                                  "canvas park 1", "canvas readmekim 0"));
  EXPECT_THAT(work_of(read().students[1]).attempts[0].files, ElementsAre(HasSubstr("10000")));
}

TEST_F(Downloads, OfCanvasJoinTheFilesOfALoneGroupOrAnonymousStudent) {
  for (const auto& [start, name] : {std::pair{"group1_501", "group1"},
                                    {"anon_aB3xZ", "anon_aB3xZ"},
                                    {"LATE_anon_12345", "anon_12345"}}) {
    start_anew();
    add(fmt::format("{}_9001_main.py", start), "import helper\n");
    add(fmt::format("{}_9002_helper-1.py", start));
    EXPECT_THAT(rows(), ElementsAre(fmt::format("canvas {} 1", name)));
    EXPECT_THAT(work_of(read().students[0]).attempts[0].files, SizeIs(2));
  }
}

TEST_F(Downloads, WhoseNamesOnlyLookLikeCanvasKeepARowForEachFile) {
  for (const std::string start : {"lab_3_", "boj_13460_", "cs_101_"}) {
    start_anew();
    add_programs(
        {start + "20261001_kim.py", start + "20261002_lee.py", start + "20261003_park.py"});
    EXPECT_THAT(rows(), ElementsAre("plain " + start + "20261001_kim 1", HasSubstr("lee"),
                                    HasSubstr("park")));
    add("hw_3_20261004_cho.py");
    EXPECT_THAT(rows(), ::testing::AllOf(SizeIs(4), ::testing::Each(HasSubstr("plain"))));
  }
}

TEST_F(Downloads, OfBlackboardHaveReceiptsAndAttempts) {
  const auto receipt = [](const std::string& who, const std::string& typed,
                          const std::string& files) {
    return fmt::format(
        "Name: {}\nAssignment: Lab_3\n\nSubmission Field:\n{}\n\nComments:\nFiles:\n"
        "\tOriginal filename: x.py\n\tFilename: other.py\n\nFiles:\n{}",
        who, typed, files);
  };
  const std::string none = "There is no student submission text data for this assignment.";
  add_programs({"Lab_3_u1001_attempt_2026-10-02-09-00-00_a.py", "1f3a.py", "other.py",
                "Lab_3_u1001_attempt_2026-10-01-10-00-00_z.py"});
  add("Lab_3_u1001_attempt_2026-10-01-10-00-00.txt", receipt("Kim Minsu (u1001)", none, ""));
  add("Lab_3_u_2_attempt_2026-10-01-10-00-00.txt", receipt("Lee (u_2)", kTypedProgram, ""));
  add("Lab_3_u3_poging_2026-10-01-10-00-00.txt",
      receipt("Park (u3)", none, "\tOriginal filename: 풀이.py\n\tFilename: 1f3a.py\n"));
  EXPECT_THAT(rows(), ::testing::UnorderedElementsAre("blackboard u1001 2", "blackboard u_2 1",
                                                      "blackboard u3 1", "plain other 1"));
  const Student kim = read().students.at(2);
  EXPECT_EQ(kim.owner().full_name, "Kim Minsu");
  EXPECT_THAT(work_of(kim).attempts.at(0).submission.name, HasSubstr("10-02"));
}

TEST_F(Downloads, OfBrightspaceCountTheAttemptWithTheLatestTimeInItsName) {
  for (const auto& [later, earlier] : {std::pair{"Apr 2, 2026 900 AM", "Mar 10, 2026 1000 AM"},
                                       {"Mar 1, 2026 105 PM", "Mar 1, 2026 1259 PM"},
                                       {"Mar 1, 2026 100 AM", "Mar 1, 2026 1230 AM"},
                                       {"1 April, 2026 9_00", "2 March, 2026 22_00"},
                                       {"2026년 10월 1일 오후 100", "2026년 10월 1일 오전 1100"}}) {
    start_anew();
    add(fmt::format("111-222 - Kim - Lee - {}/main.py", later));
    add(fmt::format("111-222 - Kim - Lee - {} - main.py", earlier));
    add("index.html", "<html>");
    EXPECT_THAT(rows(), ElementsAre("brightspace Kim - Lee 2"));
    EXPECT_THAT(latest(), HasSubstr(later));
  }
}

TEST_F(Downloads, OfIliasLieInTheirAssignmentsFolder) {
  add_programs({"HW1/Submissions/Kim_Min_kim_101/a.py", "HW1/Submissions/Kim_Min_kim2_102/a.py",
                "HW1/Submissions/van_Dam_Jo_jo_103/a.py",
                "HW1/Submissions/Team 7/Oh_Su_oh_104/a.py"});
  add("HW1/HW1.xlsx", "x");
  EXPECT_THAT(rows(), ElementsAre("ilias Kim Min (101) 1", "ilias Kim Min (102) 1",
                                  "ilias Team 7 1", "ilias van Dam Jo 1"));
  EXPECT_THAT(read().skipped, ElementsAre(::testing::Field(&FileNote::file, "HW1/HW1.xlsx")));
}

TEST_F(Downloads, OfGitHubAreNamedByTheAssignmentAndTheLogin) {
  add_programs({"hw-1-submissions/hw-1-kim-a/a.py", "hw-1-submissions/hw-1-kim-b/a.py"});
  EXPECT_THAT(rows(), ElementsAre("github kim-a 1", "github kim-b 1"));
  start_anew();
  add_programs({"hw-kim/a.py", "hw-kim/.git/HEAD", "hw-lee/a.py", "hw-lee/.git/HEAD"});
  EXPECT_THAT(rows(), ElementsAre("github kim 1", "github lee 1"));
}

TEST_F(Downloads, OfGoogleJoinOnlyTheFilesOfOneProgram) {
  add("HW1/main - Kim Minsu.py", "import helper\n");
  add_programs({"HW1/helper - Kim Minsu.py", "HW1/main - 이서준.py", "HW1/main - Jo Park.py",
                "HW1/main - Jo Park(1).py"});
  EXPECT_THAT(rows(), ElementsAre("google Kim Minsu 1", "plain main - Jo Park 1",
                                  "plain main - Jo Park(1) 1", "google 이서준 1"));
  start_anew();
  add_programs({"Kim Minsu - Lab 3.py", "Jo Park - Lab 3.py"});
  EXPECT_THAT(rows(), ElementsAre("google Jo Park 1", "google Kim Minsu 1"));
}

TEST_F(Downloads, OfNoPlatformJoinNoTwoPrograms) {
  add_programs({"main.py", "main (1).py", "kim.py", "kim.pdf", "lee (2).py", "cho.py", "cho/a.py",
                "han/boj_marble_try_1/a.py", "han/boj_marble_try_2/a.py"});
  EXPECT_THAT(rows(), ElementsAre("plain cho 1", "plain cho.py 1", "plain han 2", "plain kim 1",
                                  "plain lee 1", "plain main 1", "plain main (1) 1"));
  EXPECT_THAT(read().students.back().notes, SizeIs(1));
}

TEST_F(Downloads, AreFoundThroughTheFoldersThatWrapThem) {
  add_programs({"course/hw1/kim/a.py", "course/hw1/lee/a.py", "course/hw1/oh/a.py"});
  EXPECT_THAT(rows(), ElementsAre("plain kim 1", "plain lee 1", "plain oh 1"));
  start_anew();
  add_programs({"kim/v1/a.py", "kim/v2/a.py", "kim/v3/a.py"});
  EXPECT_THAT(rows(), ElementsAre("plain kim 3"));
}

/// Makes classes of people with awkward names, and the paths under which a platform has them.
class SampleClass {
 public:
  SampleClass(std::string form, unsigned seed) : form_(std::move(form)), random_(seed) {
    const int students = 2 + static_cast<int>(random_() % 6);
    while (std::ssize(files) < students) add_student(static_cast<int>(files.size()));
  }

  std::vector<std::set<std::string>> files;  ///< Of each student.

 private:
  std::string any_of(const std::vector<std::string>& words) {
    return words[random_() % words.size()];
  }

  void add_student(int number) {
    const std::string name = any_of({"Kim Minsu", "Kim Minsu", "김민수", "Müller", "O'Neil-Park",
                                     "Kim 2", "Late", "Anon", "Lee - Cho", "Readme", "Jo (2)",
                                     "=1+1", "Attempt", "Index.html", "Mar 1", "李 明", "Lab"});
    const std::string login =
        any_of({"u", "kim_", "a-b", "2026", "late_"}) + std::to_string(number);
    const bool is_late = random_() % 4 == 0;
    std::set<std::string>& own = files.emplace_back();
    for (const unsigned count = 1 + random_() % 3; own.size() < count;) {
      const std::string file =
          any_of({"main", "풀이", "13460_2_3_a", "a - b", "main (1)", "x_LATE_1_2", "main-1"});
      own.insert(path_of(name, login, 101 + number, is_late, static_cast<int>(own.size()) + 1,
                         file + ".py"));
      if (form_ == "google" || form_ == "plain files") break;
    }
  }

  std::string path_of(const std::string& name, const std::string& login, int id, bool is_late,
                      int day, const std::string& file) {
    const char* slash = random_() % 2 == 0 ? "/" : nullptr;
    if (form_ == "moodle")
      return fmt::format("{}_{}_assignsubmission_file_{}{}", name, id,
                         slash != nullptr ? slash : "", file);
    if (form_ == "canvas")
      return fmt::format("{}_{}{}_{}_{}", folded(name), is_late ? "LATE_" : "", id, ++uploads_,
                         file);
    if (form_ == "anonymous canvas")
      return fmt::format("{}anon_a{}Z_{}_{}", is_late ? "LATE_" : "", id, ++uploads_, file);
    if (form_ == "blackboard")
      return fmt::format("Lab_3 b_{}_attempt_2026-10-0{}-10-00-00_{}", login, day, file);
    if (form_ == "brightspace")
      return fmt::format("{}-222 - {} - Mar {}, 2026 1000 AM{}{}", id, name, day,
                         slash != nullptr ? slash : " - ", file);
    if (form_ == "ilias") return fmt::format("HW 1/Abgaben/{}_Jo_{}_{}/{}", name, login, id, file);
    if (form_ == "github") return fmt::format("hw-1-submissions/hw-1-{}/{}", login, file);
    if (form_ == "google") return fmt::format("main - {}({}).py", name, id - 100);
    if (form_ == "plain folders") return fmt::format("{} {}/{}", name, id, file);
    return fmt::format("{}_{}_{}_{}.py", any_of({"lab", "hw", "boj"}), any_of({"3", "13460"}),
                       20260000 + id, name);
  }

  std::string form_;
  std::mt19937 random_;
  int uploads_ = 9000;
};

TEST_F(Downloads, InEveryFormGiveEachStudentOneRowWithTheirOwnFiles) {
  constexpr unsigned kSeeds = 12;
  for (const char* form : {"moodle", "canvas", "anonymous canvas", "blackboard", "brightspace",
                           "ilias", "github", "google", "plain folders", "plain files"}) {
    for (unsigned seed = 0; seed < kSeeds; ++seed) {
      start_anew();
      const SampleClass sample(form, seed);
      for (const auto& own : sample.files) add_programs({own.begin(), own.end()});
      std::vector<std::set<std::string>> found;
      std::set<std::string> names;
      for (const Student& student : read().students) {
        names.insert(student.name);
        std::set<std::string>& own = found.emplace_back();
        for (const Attempt& attempt : work_of(student).attempts)
          own.insert(attempt.files.begin(), attempt.files.end());
      }
      EXPECT_THAT(found, ::testing::UnorderedElementsAreArray(sample.files))
          << form << ", seed " << seed;
      EXPECT_EQ(names.size(), found.size());
    }
  }
}

}  // namespace
}  // namespace tiltjudge::classroom

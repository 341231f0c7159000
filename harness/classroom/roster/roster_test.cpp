#include "harness/classroom/roster/matching.h"
#include "harness/classroom/test_support.h"
#include "harness/source/encoding.h"
#include "harness/support/errors.h"

namespace tiltjudge::classroom {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Pair;

class Rosters : public Downloads {
 protected:
  Roster roster_of(const std::string& bytes, const std::string& column = "") const {
    write_file(root().parent_path() / "roster.csv", bytes);
    return read_roster(root().parent_path() / "roster.csv", column);
  }

  std::string score_title(const std::string& bytes, const std::string& column = "") const {
    const RosterSheet sheet = roster_of(bytes, column).sheet;
    return sheet.rows.at(0).at(sheet.score_column) + '/' + sheet.full_marks.back();
  }

  /// For each row that is filled in, from 1, the first entry of its student.
  std::map<std::size_t, std::string> matched(const std::string& bytes) {
    students_ = read().students;
    gaps_ = match(students_, roster_of(bytes).people);
    std::map<std::size_t, std::string> rows;
    for (const Student& student : students_) {
      for (const std::size_t row : student.roster_rows) rows[row + 1] = student.parts[0].entry.name;
    }
    return rows;
  }

  std::vector<std::string> doubts() const {
    std::vector<std::string> ids;
    for (const FileNote& note : gaps_.doubtful) ids.push_back(note.message.id());
    return ids;
  }

  std::vector<Student> students_;
  RosterGaps gaps_;
};

TEST_F(Rosters, ReadTheSameHoweverTheyAreSaved) {
  add_programs({"007.py", "hw1_\u110b\u1175\u1109\u1165\u110c\u116e\u11ab.py", "20260009_최.py"});
  const std::string tabs =
      "\n명단\n\n번호\t학번\t이름\n1\t7\t김민수\n\t\t\n2\t8\t이서준\n3\t9\t박지우";
  for (const std::string& bytes :
       {tabs, source::encode(tabs, "UTF-16"),
        source::encode(
            "\r\n명단, "
            "1반;;\r\n;;\r\n번호;학번;성명\r\n1;007;김민수\r\n\r\n2;008;이서준\r\n3;009;박지우\r\n",
            "CP949"),
        std::string("\xEF\xBB\xBF\n\n\nID "
                    "number,성,이름\n\"=\"\"007\"\"\",김,민수\n\n8,이,서준\n9,박,지우\n"),
        std::string("\n\n\n\n7,김민수\n\n8,이서준\n9,박지우\n")}) {
    EXPECT_THAT(matched(bytes), ElementsAre(Pair(5, "007.py"), Pair(7, "hw1_이서준.py"))) << bytes;
    EXPECT_THAT(gaps_.absent, ElementsAre(::testing::HasSubstr("지우")));
    EXPECT_THAT(gaps_.strangers, ElementsAre("20260009_최"));
    EXPECT_THAT(doubts(), IsEmpty());
  }
}

TEST_F(Rosters, HaveTheirScoreColumnFoundOrAdded) {
  const std::string canvas =
      "Student,ID,Lab 2 (7),Lab 3 (8),Current Score\n    Points Possible,,5,20.00,(read only)\n";
  EXPECT_EQ(score_title(canvas + "\"Kim, Min\",501,4,,80\n"), "Lab 3 (8)/20.00");
  EXPECT_EQ(score_title(canvas + "\"Kim, Min\",501,,,80\n"), "score/100");
  EXPECT_EQ(score_title(canvas + "\"Kim, Min\",501,4,4,80\n", "lab 2"), "Lab 2 (7)/5");
  EXPECT_EQ(
      score_title("Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Kim,3,\"10,00\"\n"),
      "Grade/10,00");
  EXPECT_EQ(score_title("Username\tLab [Total Pts: 50 Score] |9\nu1\tNeeds Grading\n"),
            "Lab [Total Pts: 50 Score] |9/50");
  EXPECT_EQ(score_title("Username,End-of-Line Indicator\n#u1,#\n"), "score Points Grade/");
  EXPECT_THROW(roster_of(canvas + "Kim,501,4,4,80\n", "lab"), InputError);
}

TEST_F(Rosters, AreRefusedIfTheyAreNoTable) {
  for (const char* bytes :
       {"", "name,id\n", "PK\3\4", "name\nM\xFCller\n", "name,id\n\"Kim,1\nLee,2\n"})
    EXPECT_THROW(roster_of(bytes), InputError) << bytes;
}

TEST_F(Rosters, TellNamesakesApartByIdAndNeverByAGuess) {
  add_programs({"김민수_11_assignsubmission_file_/a.py", "김민수_12_assignsubmission_file_/a.py"});
  EXPECT_THAT(
      matched("식별자,이름\n참여자 12,김민수\n참여자 11,김민수\n"),
      ElementsAre(Pair(2, ::testing::HasSubstr("_12_")), Pair(3, ::testing::HasSubstr("_11_"))));
  EXPECT_THAT(matched("학번,이름\n20260001,김민수\n20260002,김민수\n"), IsEmpty());
  EXPECT_THAT(doubts(), ElementsAre("match.several", "match.several"));
  EXPECT_THAT(matched("학번,이름\n20260001,김민수\n"), IsEmpty());
  EXPECT_THAT(doubts(), ElementsAre("match.contested", "match.contested"));
  EXPECT_EQ(students_.size(), 2);
}

TEST_F(Rosters, JoinOnlyTheFilesThatTheyShowToBeOneStudents) {
  add_programs({"20260001_김민수.py", "20260001_v2.py", "20269999_김민수.py", "kim_min.py",
                "kim_min_su.py"});
  EXPECT_THAT(matched("id,name\n20260001,김민수\n20260002,\"Min, Kim\"\n"),
              ElementsAre(Pair(2, ::testing::StartsWith("20260001")), Pair(3, "kim_min.py")));
  EXPECT_EQ(students_.size(), 4);
  EXPECT_EQ(work_of(students_.back()).attempts.size(), 2);
  EXPECT_THAT(doubts(), ElementsAre("match.contested", "match.contested"));
}

TEST_F(Rosters, AreNotMisledByAPlatformsOwnNumbers) {
  add_programs({"Kim Min_1_assignsubmission_file_/a.py", "Lee Su_2_assignsubmission_file_/a.py",
                "Team A_3_assignsubmission_file_/a.py"});
  EXPECT_THAT(
      matched(
          "id,Last name,First name,Group\n1,Lee,Su\n2,Min,Kim\n3,Oh,Jo,Team A\n4,Yu,Ra,Team A\n"),
      ElementsAre(Pair(2, ::testing::StartsWith("Lee")), Pair(3, ::testing::StartsWith("Kim")),
                  Pair(4, ::testing::StartsWith("Team")), Pair(5, ::testing::StartsWith("Team"))));
}

}  // namespace
}  // namespace tiltjudge::classroom

// `grade` with a roster, with a package's points, past faults, and for a second time.
#include "harness/end_to_end/grade_fixture.h"

namespace tiltjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

/// A problem on which nothing needs building: the answer is twice the input.
class GradingDoubles : public Grading {
 protected:
  static std::string program(const std::string& condition_to_fail) {
    return "n = int(input())\nprint(2 * n + (" + condition_to_fail + "))\n";
  }

  void add_test(const std::string& input, const std::string& answer, int number) {
    write(input, std::to_string(number) + '\n');
    write(answer, std::to_string(2 * number) + '\n');
  }

  void add_plain_problem() {
    for (const int n : {1, 2, 3, 4})
      add_test("p/" + std::to_string(n) + ".in", "p/" + std::to_string(n) + ".ans", n);
  }

  /// Of the class's only student.
  std::vector<int> points() {
    const nlohmann::json row = grade("class", {"--problem", "p"}).begin().value();
    std::vector<int> each;
    for (const auto& group : row["groups"]) each.push_back(group["points"]);
    each.push_back(row["score"]);
    return each;
  }
};

TEST_F(GradingDoubles, FillsInARosterAndListsWhoDoesNotFit) {
  add_plain_problem();
  write("right.py", program("0"));
  write("half.py", program("n > 2"));
  zip("class.zip", R"(
class Western(zipfile.ZipInfo):
    def _encodeFilenameFlags(self): return self.filename.encode('cp437'), self.flag_bits
add(Western('Müller/a.py'), 'right.py')
add('007.py', 'half.py')
add('guest.py', 'right.py'))");
  write("roster.csv",
        "Lab 3\n\nID;Name;Grade;Maximum Grade;Modified\n007;김민수;;15,00;-\n"
        "008;Müller;1;15,00;=1+A1\n009;Park;;15,00;-\n");
  const nlohmann::json rows =
      grade("class.zip", {"--problem", "p", "--roster", "roster.csv", "--csv", "g.csv"});
  EXPECT_EQ(read_file(path("g.csv")),
            "\xEF\xBB\xBFLab 3\r\n\r\nID;Name;Grade;Maximum "
            "Grade;Modified\r\n007;김민수;\"7,5\";\"15,00\";-\r\n"
            "008;Müller;15;\"15,00\";'=1+A1\r\n009;Park;;\"15,00\";-\r\n");
  EXPECT_EQ(rows["Müller"]["name"], "Müller/a.py");
  EXPECT_THAT(report_["roster"]["absent"], ElementsAre("Park"));
  EXPECT_THAT(report_["roster"]["strangers"], ElementsAre("guest"));
  EXPECT_THAT(said_, ::testing::StartsWith("Found 3 students in files and folders"));
  EXPECT_EQ(
      tiltjudge({"grade", "class.zip", "--roster", "roster.csv", "--csv", "roster.csv"}).status, 2);
}

TEST_F(GradingDoubles, JudgesOnlyWhatHasChanged) {
  set_environment("XDG_CACHE_HOME", path("cache"));
  add_plain_problem();
  const std::string crash = program("1 // (n - 4) * 0");
  write("class/kim.py", crash);
  write("class/lee/mine.py", crash);
  const auto again = [&](const Words& more = {}) {
    Words words{"--problem", "p"};
    words.insert(words.end(), more.begin(), more.end());
    return grade("class", words);
  };
  const nlohmann::json first = again();
  EXPECT_THAT(said_, HasSubstr("Judging 1 program."));
  EXPECT_THAT(first["lee"]["counterexample"]["stderr"].get<std::string>(),
              AllOf(HasSubstr("mine.py"), Not(HasSubstr("kim"))));
  write("class/park.py", program("0"));
  EXPECT_EQ(again()["lee"], first["lee"]);
  EXPECT_THAT(said_, HasSubstr("Judging 1 new program; 1 other"));
  write("class/park.py", program("n == 1"));
  EXPECT_EQ(again()["park"]["score"], 75);
  write("p/1.ans", "3\n");
  EXPECT_EQ(again()["park"]["score"], 100);
  for (const Words& more : {Words{"--time-limit", "3"}, Words{"--regrade"}}) {
    again(more);
    EXPECT_THAT(said_, HasSubstr("Judging 2 different programs."));
  }
}

TEST_F(GradingDoubles, OneStudentsFilesCostNobodyElseARow) {
  add_plain_problem();
  write("right.py", program("0"));
  write("deep.ipynb", "{\"cells\":" + std::string(200'000, '[') + std::string(200'000, ']') + '}');
  zip("class.zip", R"(
add('kim/a.py', 'right.py')
add('lee/a.ipynb', 'deep.ipynb')
add('park/' + 'a/' * 40 + 'a.py', 'right.py')
z.writestr('cho/film.mp4', bytes(65 << 20))
add('cho/a.py', 'right.py'))");
  const nlohmann::json rows = grade("class.zip", {"--problem", "p"});
  EXPECT_EQ(rows["kim"]["score"], 100);
  EXPECT_EQ(rows["cho"]["score"], 100);
  EXPECT_THAT(rows["lee"]["message"].get<std::string>(), HasSubstr("deep"));
  EXPECT_THAT(rows["park"]["message"].get<std::string>(), HasSubstr("nested over 32 deep"));
}

TEST_F(Grading, LeavesTheScoreEmptyForAMissingToolchain) {
  hand_in("right.c", "kim.c");
  set_environment("PATH", path("nowhere"));
  EXPECT_TRUE(grade("class", {"--csv", "g.csv"})["kim"]["score"].is_null());
  EXPECT_THAT(read_file(path("g.csv")), HasSubstr("kim,kim.c,,ERROR,,,,,,,,1,"));
}

TEST_F(Grading, ShowsAnInputForEachGroupThatLostPoints) {
  hand_in("eleven.c", "kim.c");
  const nlohmann::json groups = grade("class")["kim"]["groups"];
  EXPECT_TRUE(groups[0]["lost_on"].is_null());
  EXPECT_EQ(groups[3]["lost_on"]["expected"], "-1");
  EXPECT_EQ(groups[3]["lost_on"]["actual"], "11");
  double points = groups[3]["most"];
  for (const auto& share : groups[3]["shares"])
    points *= share["passed"].get<double>() / share["all"].get<double>();
  EXPECT_EQ(groups[3]["points"], static_cast<int>(points));
}

TEST_F(GradingDoubles, AProgramThatIsSlowOnSomeCasesIsNotTakenForStuck) {
  add_plain_problem();
  write("class/kim.c", R"(#include <stdio.h>
#include <time.h>
int main(void) {
  int n = 0;
  scanf("%d", &n);
  while (n == 1 || clock() < CLOCKS_PER_SEC / (n == 4 ? 20 : 5)) continue;
  printf("%d\n", 2 * n);
})");
  EXPECT_EQ(grade("class", {"--problem", "p", "--time-limit", "0.5"})["kim"]["score"], 75);
}

TEST_F(GradingDoubles, TakesTheGroupsAndPointsOfAnIcpcPackage) {
  write("class/kim.py", program("n == 4"));
  int number = 0;
  for (const std::string test :
       {"sample/1", "secret/a/1", "secret/b/1", "secret/b/2", "secret/c/1"})
    add_test("p/data/" + test + ".in", "p/data/" + test + ".ans", ++number);
  write("p/problem.yaml", "problem_format_version: 2025-09\ntype: scoring\n");
  write("p/data/secret/a/test_group.yaml", "max_score: 20\nrequire_pass: sample\n");
  write("p/data/secret/b/test_group.yaml", "max_score: 30\nscore_aggregation: sum\n");
  write("p/data/secret/c/test_group.yaml", "max_score: 50\nrequire_pass: [secret/b]\n");
  EXPECT_THAT(points(), ElementsAre(0, 20, 15, 0, 35));
  write("p/problem.yaml", "type: scoring\n");
  write("p/data/secret/testdata.yaml", "accept_score: 10\ngrader_flags: min\n");
  write("p/data/secret/c/testdata.yaml", "accept_score: 30\ngrader_flags: min\n");
  EXPECT_THAT(points(), ElementsAre(0, 20, 0, 60, 80));
  write("p/problem.yaml", "name: no points\n");
  EXPECT_THAT(points(), ElementsAre(80, 80));
}

TEST_F(GradingDoubles, TakesTheGroupsAndPointsOfAPolygonPackage) {
  write("class/kim.py", program("n == 1 or n == 4"));
  for (const int n : {1, 2, 3, 4, 5})
    add_test("p/tests/" + std::to_string(n), "p/tests/" + std::to_string(n) + ".a", n);
  write("p/problem.xml", R"(<problem><judging><testset name="tests">
<input-path-pattern>tests/%d</input-path-pattern><answer-path-pattern>tests/%d.a</answer-path-pattern>
<tests><test group="1" points="5"/><test group="1" points="15"/><test group="2"/><test group="2"/><test group="3"/></tests>
<groups><group name="1" points-policy="each-test"/><group name="2" points="30" points-policy="complete-group"/>
<group name="3" points="50" points-policy="complete-group"/></groups></testset></judging></problem>)");
  EXPECT_THAT(points(), ElementsAre(15, 0, 50, 65));
}

}  // namespace
}  // namespace tiltjudge::testing

// `grade`, on classes as teachers get them.
#include <csignal>

#include "harness/end_to_end/grade_fixture.h"

namespace tiltjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

TEST_F(Grading, GivesEveryStudentOneRowAndAFairScore) {
  hand_in("right.c", "김민수/main.c");
  hand_in("eleven.c", "김민수/old/main.c");
  hand_in("eleven.c", "lee.c");
  hand_in("constant.c", "park/a.c");
  write("class/choi/essay.hwp", "x");
  fs::create_directory(path("class/empty"));
  write("class/two/main.py", "import solve\n");
  write("class/two/solve.py", accepted("bfs.py"));
  write("class/broken.c", "int main( {");
  const nlohmann::json rows = grade("class");
  EXPECT_EQ(rows.size(), 7);
  EXPECT_EQ(rows["김민수"]["score"], 100);
  EXPECT_EQ(rows["김민수"]["attempts"], 2);
  EXPECT_EQ(rows["two"]["score"], 100);
  EXPECT_THAT(rows["lee"]["score"].get<int>(), AllOf(::testing::Ge(85), ::testing::Lt(100)));
  EXPECT_EQ(rows["park"]["score"], 0);
  EXPECT_EQ(rows["broken"]["language"], "C");
  EXPECT_THAT(rows["choi"]["message"].get<std::string>(), HasSubstr("essay.hwp"));
  EXPECT_EQ(rows["empty"]["message"], "nothing was handed in");
}

TEST_F(Grading, FuzzesTheSameBoardsForEveryoneByDefault) {
  hand_in("right.c", "kim.c");
  const nlohmann::json report = tiltjudge({"grade", "class", "--json", "-"}).json();
  EXPECT_EQ(report["seed"], 1);
  EXPECT_EQ(report["results"][0]["fuzzing"]["boards"], 1000);
}

TEST_F(Grading, FindsTheProgramInAnUntidyProject) {
  write("class/kim/hw/main.py", "import hw.solve\n");
  write("class/kim/hw/solve.py", accepted("bfs.py"));
  write("class/kim/venv/Lib/site-packages/pip/a.py", "print(input())\n");
  const nlohmann::json row = grade("class", {"--keep", "latest"})["kim"];
  EXPECT_EQ(row["score"], 100) << row;
  EXPECT_EQ(row["left_out"][0]["name"], "kim/venv/Lib/site-packages");
}

TEST_F(Grading, LooksIntoADownloadAndDoubtsAFolderOfFolders) {
  for (const char* name :
       {"hw/kim_1_2_a.c", "hw/lee_3_4_a.c", "section/cho/a.c", "section/han/a.c"})
    hand_in("constant.c", name);
  EXPECT_THAT(tiltjudge({"grade", "class", "--no-suspects"}).out,
              AllOf(HasSubstr("3 students"), HasSubstr("section: the programs in its 2 folders")));
}

TEST_F(Grading, CanCountTheLatestAttempt) {
  hand_in("right.c", "kim/b.c");
  hand_in("eleven.c", "kim/a.c");
  fs::last_write_time(path("class/kim/b.c"),
                      fs::last_write_time(path("class/kim/a.c")) - std::chrono::hours(1));
  EXPECT_EQ(grade("class", {"--keep", "latest"})["kim"]["name"], "kim/a.c");
}

TEST_F(Grading, WritesASafeGradebookAndPagesThatTellOfNobodyElse) {
  hand_in("eleven.c", "=SUM(1,2)/a.c");
  hand_in("eleven.c", "김민수/a.c");
  write("class/lee/b.c", "// Mine.\n" + read_file(path("eleven.c")));
  const Ran ran = tiltjudge({"grade", "class", "--csv", "g.csv", "--feedback", "pages"});
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(read_file(path("g.csv")),
              AllOf(StartsWith("\xEF\xBB\xBFstudent,file,language,verdict,score,mistake,"),
                    HasSubstr("\r\n\"'=SUM(1,2)\",\"'=SUM(1,2)/a.c\",C,WA,"),
                    HasSubstr("\"lee, 김민수\"")));
  EXPECT_THAT(read_file(path("pages/김민수.html")),
              AllOf(HasSubstr("kLimit = 11"), HasSubstr(R"("certainty": )"), Not(HasSubstr("SUM")),
                    Not(HasSubstr("lee/")), Not(HasSubstr("Mine."))));
  tiltjudge({"grade", "class", "--feedback", "bare", "--withhold-lines"});
  EXPECT_THAT(read_file(path("bare/lee.html")),
              AllOf(HasSubstr("Mine."), Not(HasSubstr(R"("certainty": )"))));
}

TEST_F(Grading, NoStudentCanReadAnothersWork) {
  hand_in("right.c", "kim/a.c");
  write("class/lee/a.c", "#include \"" + path("class/kim/a.c").string() + "\"\n");
  fs::create_directory(path("class/park"));
  fs::create_symlink("../kim/a.c", path("class/park/a.c"));
  const nlohmann::json rows = grade("class");
  EXPECT_EQ(rows["lee"]["verdict"], "CE");
  EXPECT_THAT(rows["park"]["message"].get<std::string>(), HasSubstr("it is a link"));
}

TEST_F(Grading, ReadsArchivesAsTheyAreDownloaded) {
  zip("inner.zip", "add('project/src/a.c', 'right.c')");
  zip("class.zip", R"(
class Korean(zipfile.ZipInfo):
    def _encodeFilenameFlags(self): return self.filename.encode('cp949'), self.flag_bits
add(Korean('hw/김민수_11_assignsubmission_file_/a.c'), 'right.c')
add('hw/김민수_12_assignsubmission_file_/a.c', 'constant.c')
add('hw/\u110b\u1175.c', 'right.c')
add('hw/parkjo_LATE_501_9001_hw.zip', 'inner.zip')
add('hw/damaged.zip', 'right.c')
add('__MACOSX/hw/._a.c', 'right.c')
add('../escaped.c', 'right.c')
add('/absolute.c', 'right.c')
link = zipfile.ZipInfo('hw/linker/a.c')
link.create_system, link.external_attr = 3, 0o120777 << 16
z.writestr(link, '../../right.c'))");
  const nlohmann::json rows = grade("class.zip");
  EXPECT_EQ(rows.size(), 6) << rows.dump();
  EXPECT_EQ(rows["김민수 (11)"]["score"], 100);
  EXPECT_EQ(rows["김민수 (12)"]["score"], 0);
  EXPECT_EQ(rows["이"]["score"], 100);
  EXPECT_EQ(rows["parkjo"]["score"], 100);
  EXPECT_THAT(rows["damaged"]["message"].get<std::string>(), HasSubstr("damaged, or no archive"));
  EXPECT_THAT(rows["linker"]["message"].get<std::string>(), HasSubstr("it is a link"));
  EXPECT_EQ(report_["skipped"].size(), 2);
  EXPECT_TRUE(fs::is_empty(temporary_folder()));
}

TEST_F(Grading, RefusesAnArchiveThatIsDamagedEncryptedOrTooMuch) {
  const auto refusal = [&](const std::string& name) {
    const Ran ran = tiltjudge({"grade", name, "--csv", "g.csv"});
    EXPECT_EQ(ran.status, 2);
    EXPECT_FALSE(fs::exists(path("g.csv")));
    return ran.err;
  };
  zip("good.zip", "add('a.c', 'right.c')");
  EXPECT_THAT(refusal(write("cut.zip", read_file(path("good.zip")).substr(0, 200))),
              HasSubstr("damaged"));
  std::string locked = read_file(path("good.zip"));
  locked[6] = locked[locked.find("PK\1\2") + 8] = 1;
  EXPECT_THAT(refusal(write("locked.zip", locked)), HasSubstr("encrypted"));
  zip("deep.zip", "add('a/' * 40 + 'a.c', 'right.c')");
  EXPECT_THAT(refusal("deep.zip"), HasSubstr("nested over 32 deep"));
  zip("many.zip", "for n in range(50001): z.writestr(f'__MACOSX/{n}', '')");
  EXPECT_THAT(refusal("many.zip"), HasSubstr("over 50,000 entries"));
  std::string huge = read_file(path("good.zip"));
  huge[25] = huge[huge.find("PK\1\2") + 27] = 0x7F;  // The high byte of the size, in both headers.
  EXPECT_THAT(refusal(write("huge.zip", huge)), HasSubstr("over 1,024 MB"));
}

TEST_F(Grading, KeepsItsFinishedRowsWhenInterrupted) {
  hand_in("right.c", "a.c");
  write("class/b.py", "input()\nwhile True: pass\n");
  const pid_t process = start({binary(), "grade", "class", "--csv", "g.csv", "--jobs", "1"});
  EXPECT_TRUE(eventually([&] { return fs::exists(path("g.csv")); }));
  kill(process, SIGINT);
  EXPECT_EQ(finish(process).status, 130);
  EXPECT_THAT(read_file(path("g.csv")), AllOf(HasSubstr("a,a.c,C,AC,100"), Not(HasSubstr("b.py"))));
}

TEST_F(Grading, ScoresAnotherProblemByTheShareOfItsInputs) {
  write("p/correct.py", "print(int(input()) % 2)\n");
  write("p/generator.py", "import sys\nprint(sys.argv[1])\n");
  write("class/right.py", "print(int(input()) & 1)\n");
  write("class/half.py", "print(1)\n");
  const nlohmann::json rows = grade("class", {"--problem", "p"});
  EXPECT_EQ(rows["right"]["score"], 100);
  EXPECT_EQ(rows["half"]["score"], rows["half"]["groups"][0]["passed"].get<int>() * 100 / 30);
  EXPECT_GT(rows["half"]["score"], 0);
}

}  // namespace
}  // namespace tiltjudge::testing

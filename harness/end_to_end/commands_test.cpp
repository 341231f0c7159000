// The commands that need no toolchain, through the real binary.
#include <nlohmann/json.hpp>

#include "harness/end_to_end/test_support.h"
#include "tiltjudge/board_reader.h"

namespace tiltjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using Commands = EndToEnd;

const std::string kBoard = "4 6\n######\n#..RB#\n#O####\n######\n";

TEST_F(Commands, BadUsageIsStatusTwoWithTheCause) {
  write("empty/notes.txt", "");
  write("file", "");
  const std::vector<std::pair<Words, std::string>> refusals{
      {{}, "Usage"},
      {{"judge"}, "judge"},
      {{"check"}, "PATH"},
      {{"check", "absent.cpp"}, "absent.cpp"},
      {{"check", "empty"}, "no solution found in empty"},
      {{"diff", "nobody"}, "--list"},
      {{"diff", "dfs", "--variant", "unbounded"}, "does not serve"},
      {{"diff", "--variant", "x"}, "13460"},
      {{"diff", "--boards", "-1"}, "--boards"},
      {{"diff", "--time", "nan"}, "--time"},
      {{"diff", "--jobs", "0"}, "--jobs"},
      {{"diff", "--shard", "3/2"}, "I/N"},
      {{"diff", "--cases", "empty"}, "no .in file"},
      {{"diff", "--json", "-", "--html", "-"}, "standard output"},
      {{"diff", "--junit", "absent/report.xml"}, "cannot write absent/report.xml"},
      {{"diff", "--save", "file"}, "file"},
      {{"gen", "--size", "11x13"}, "--size"},
      {{"gen", "--with", "nothing"}, "nothing"},
      {{"gen", "--size", "3x5", "--answer", "9"}, "tiltjudge: "},
      {{"solve", "empty"}, "it is a folder"}};
  for (const auto& [arguments, cause] : refusals) {
    const Ran ran = tiltjudge(arguments);
    EXPECT_EQ(ran.status, 2) << cause;
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, HasSubstr(cause));
  }
}

TEST_F(Commands, HelpHasExamples) {
  EXPECT_THAT(tiltjudge({"--help"}).out, HasSubstr("tiltjudge check main.cpp"));
  EXPECT_THAT(tiltjudge({"--version"}).out, ::testing::MatchesRegex("tiltjudge [0-9.]+\n"));
}

TEST_F(Commands, SolveAnswersEachBoardInEachVariant) {
  const std::string boards = kBoard + "3 5\n#####\n#ORB#\n#####\n";
  EXPECT_EQ(tiltjudge({"solve"}, boards).out, "2\n-1\n");
  EXPECT_EQ(tiltjudge({"solve", "--variant", "13459", "--solver", "dfs"}, boards).out, "1\n0\n");
  EXPECT_EQ(tiltjudge({"solve", write("b.txt", boards), "--variant", "path"}).out, "2\nLD\n-1\n");
  const Ran bad = tiltjudge({"solve"}, kBoard + "3 5\n#####\n#0RB#\n#####\n");
  EXPECT_EQ(bad.status, 2);
  EXPECT_THAT(bad.err, HasSubstr("<stdin>:8: the digit 0"));
}

TEST_F(Commands, ReplayDrawsEveryTiltToTheWidth) {
  EXPECT_EQ(tiltjudge({"solve", "--replay"}, kBoard).out,
            "2\n"
            "The shortest win takes 2 tilts.\n"
            "  start       1 left      2 down\n"
            "  ######      ######      ######\n"
            "  #..RB#      #RB<<#      #vB..#\n"
            "  #O####      #O####      #O####\n"
            "  ######      ######      ######\n"
            "              collision   red drops\n\n");
  set_environment("COLUMNS", "30");
  EXPECT_THAT(tiltjudge({"solve", "--replay"}, kBoard).out, HasSubstr("1 left\n"));
}

TEST_F(Commands, ValidateTellsBadBoardsFromUnreadableFiles) {
  write("loose.in", "4 6\r\n" + kBoard.substr(4));
  EXPECT_EQ(tiltjudge({"validate", "loose.in"}).status, 0);
  EXPECT_EQ(tiltjudge({"validate", "--strict", write("exact.in", kBoard)}).status, 0);
  const Ran strict = tiltjudge({"validate", "--strict", "loose.in",
                                write("cut.in", kBoard.substr(0, kBoard.size() - 1)),
                                write("more.in", kBoard + "\n")});
  EXPECT_EQ(strict.status, 1);
  EXPECT_EQ(strict.out,
            "loose.in:1: a judge would feed \"4 6\" here, not \"4 6\\r\"\n"
            "cut.in:5: the final line feed is missing\n"
            "more.in:6: a judge feeds one board and nothing after it\n");
  EXPECT_EQ(tiltjudge({"validate", write("empty.in", "")}).status, 1);
  EXPECT_EQ(tiltjudge({"validate", "absent.in"}).status, 2);
}

TEST_F(Commands, GenMakesWhatIsAskedForAndRepeatsIt) {
  const std::string gen = "tiltjudge gen --seed 4 --count 3 --answer 11 --size 6x8";
  EXPECT_EQ(shell(gen + " | tiltjudge solve --variant unbounded").out, "11\n11\n11\n");
  EXPECT_EQ(shell(gen + " | grep -c '^6 8$'").out, "3\n");
  EXPECT_EQ(shell(gen).out, shell(gen).out);
  EXPECT_EQ(
      shell(gen + " --out d && tiltjudge validate --strict d/*.in >/dev/null && cat d/*.ans").out,
      "-1\n-1\n-1\n");
}

TEST_F(Commands, DiffReportsEverySolverThatDisagrees) {
  const Ran ran = tiltjudge({"diff", "nine-tilts", "dfs", "both-drop-wins", "--seed", "1",
                             "--boards", "100", "--json", "-"});
  EXPECT_EQ(ran.status, 1);
  const nlohmann::json report = ran.json();
  EXPECT_EQ(report["format"], 1);
  EXPECT_EQ(report["seed"], 1);
  const auto& results = report["results"];
  EXPECT_EQ(results[0]["counterexample"]["expected"], "10");
  EXPECT_EQ(parse_board(results[0]["counterexample"]["board"].get<std::string>()).interior_area(),
            12);
  EXPECT_EQ(results[1]["verdict"], "AC");
  EXPECT_TRUE(results[1]["counterexample"].is_null());
  EXPECT_EQ(parse_board(results[2]["counterexample"]["board"].get<std::string>()).interior_area(),
            3);
  EXPECT_THAT(ran.err, HasSubstr("3 solvers: 1 AC, 2 WA"));
}

TEST_F(Commands, TheGateGoesRedOnANewSolverThatIsABrokenCopy) {
  const Ran ran = run(
      {fs::path(binary()).parent_path() / "tiltjudge_with_broken_copy", "diff", "--boards", "0"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out,
              AllOf(HasSubstr("AC dfs:"), HasSubstr("WA broken-copy:"), HasSubstr("\n####")));
}

TEST_F(Commands, ExhaustiveShardsAddUpUnderGnuParallel) {
  if (!is_installed("parallel")) GTEST_SKIP() << "needs GNU parallel";
  set_environment("PARALLEL_HOME", path());
  const Ran ran = shell(
      "parallel tiltjudge diff bitboard --exhaustive 9 --jobs 1 --shard {}/3 --json {}.json ::: 1 "
      "2 3");
  EXPECT_EQ(ran.status, 0) << ran.err;
  int boards = 0;
  for (const char* file : {"1.json", "2.json", "3.json"}) {
    boards += nlohmann::json::parse(read_file(path(file)))["results"][0]["boards"].get<int>();
  }
  EXPECT_EQ(boards, 86460);
}

TEST_F(Commands, ASavedFailureIsTriedFirstEverAfter) {
  const Words diff{"diff", "nine-tilts", "--save", "found", "--json", "-"};
  const nlohmann::json first = tiltjudge(diff).json()["results"][0]["counterexample"];
  EXPECT_EQ(read_file(path(first["saved_as"])), first["board"]);
  const nlohmann::json again = tiltjudge(diff).json()["results"][0];
  EXPECT_EQ(again["boards"], 1);
  EXPECT_EQ(again["counterexample"]["origin"], first["saved_as"]);
  EXPECT_THAT(
      tiltjudge({"diff", "dfs", "--cases", "found", "--variant", "path", "--boards", "0"}).out,
      Not(HasSubstr("bad case")));
}

TEST_F(Commands, ABadCaseIsNotHeldAgainstTheSolver) {
  write("mine/good.in", kBoard);
  write("mine/good.out",
        "\xEF\xBB\xBF"
        "2\r\n");
  write("mine/deep/bad.in", kBoard);
  write("mine/deep/bad.ans", "3\n");
  const Ran ran = tiltjudge({"diff", "--cases", "mine", "dfs", "--boards", "0", "--json", "-"});
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.json()["bad_cases"].size(), 1U);
  EXPECT_THAT(
      ran.err,
      HasSubstr(
          "bad case mine/deep/bad.ans: it says \"3\", but the answer for Baekjoon 13460 is \"2\""));
}

TEST_F(Commands, ACaseFileWithoutEndIsRefusedAtOnce) {
  for (const char* make :
       {"truncate -s 2G a.in", "ln -s /dev/zero a.in", "mkfifo a.in",
        "cp ../board a.in && mkfifo a.ans", "cp ../board a.in && ln -s /dev/zero a.out"}) {
    write("board", kBoard);
    const Ran ran = shell(std::string("rm -rf mine && mkdir mine && (cd mine && ") + make +
                          ") && tiltjudge diff dfs --cases mine");
    EXPECT_EQ(ran.status, 2) << make;
    EXPECT_THAT(ran.err, HasSubstr("cannot read mine/a."));
  }
}

TEST_F(Commands, AFolderThatIsTooDeepIsReportedAndTheRestIsJudged) {
  write("class/a.c", "int main(void) { return 1; }");
  const Ran ran = shell(
      "(cd class && for n in $(seq 99); do mkdir d && cd d; done); tiltjudge check class --json -");
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.json()["results"][0]["verdict"], "RE");
  EXPECT_THAT(ran.json()["skipped"][0]["name"].get<std::string>(), HasSubstr("class/d/d/"));
}

TEST_F(Commands, ShardsAgreeOnASeedThatNobodyGaveThem) {
  const auto seed = [&](const std::string& start, const std::string& flags) {
    return shell(start + " tiltjudge diff dfs --boards 9 --json - " + flags).json()["seed"];
  };
  const std::string no_ci = "env -u GITHUB_RUN_ID -u CI_PIPELINE_ID";
  EXPECT_EQ(seed(no_ci, "--shard 1/2"), seed(no_ci, "--shard 2/2"));
  EXPECT_EQ(seed("GITHUB_RUN_ID=77", "--shard 2/2"), 77);
  EXPECT_EQ(seed("GITHUB_RUN_ID=77", "--shard 2/2 --seed 5"), 5);
  EXPECT_EQ(seed("GITHUB_RUN_ID=77", "--seed 5 --shard 2/2"), 5);
}

TEST_F(Commands, TheReproduceCommandGivesTheSameCounterexample) {
  const nlohmann::json first =
      tiltjudge({"diff", "reversed-path", "--variant", "path", "--shard", "2/3", "--json", "-"})
          .json()["results"][0];
  const nlohmann::json again =
      shell(first["reproduce"].get<std::string>() + " --json -").json()["results"][0];
  EXPECT_EQ(again["counterexample"], first["counterexample"]);
  EXPECT_FALSE(first["counterexample"]["own_replay"].is_null());
}

TEST_F(Commands, OnlyATerminalGetsColourAndProgress) {
  if (!is_installed("script")) GTEST_SKIP() << "needs script(1)";
  set_environment("TERM", "xterm");
  const std::string diff = "tiltjudge diff nine-tilts --seed 1";
  EXPECT_THAT(shell("script -qec '" + diff + "' /dev/null").out,
              AllOf(HasSubstr("\x1b[1;31mWA"), HasSubstr("\r\x1b[K")));
  for (const std::string& line :
       {diff + " 2>&1", "NO_COLOR=1 script -qec '" + diff + "' /dev/null"}) {
    EXPECT_THAT(shell(line).out, AllOf(HasSubstr("WA nine-tilts"), Not(HasSubstr("\x1b"))));
  }
}

}  // namespace
}  // namespace tiltjudge::testing

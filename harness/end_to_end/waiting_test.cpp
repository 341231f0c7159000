// What keeps waits short: telling things early, the budget, and work that is done only once.
#include <csignal>
#include <nlohmann/json.hpp>

#include "harness/end_to_end/test_support.h"

namespace tiltjudge::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

class Waiting : public EndToEnd {
 protected:
  /// A right program that runs `statement` first.
  std::string starting_with(const std::string& statement) {
    return write(
        "a.c",
        "#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n#include <unistd.h>\n" +
            accepted("bfs.c", {{"int main(void) {", "int main(void) {" + statement}}));
  }

  nlohmann::json result_of(Words arguments) {
    arguments.insert(arguments.begin(), {"check", "--json", "-", "--no-suspects"});
    return tiltjudge(arguments).json()["results"][0];
  }

  int precompiled_headers() const {
    int count = 0;
    for (const auto& entry : fs::recursive_directory_iterator(path("cache")))
      count += entry.path().extension() == ".gch" ? 1 : 0;
    return count;
  }
};

TEST_F(Waiting, TheVerdictComesBeforeShrinkingEndsAndCtrlCKeepsTheBoard) {
  write("cases/large.in", "5 9\n#########\n#R......#\n#B#.....#\n###....O#\n#########\n");
  write("a.c",
        "#include <stdio.h>\n#include <unistd.h>\nint main(void) { int n, m; scanf(\"%d %d\", &n, "
        "&m);"
        "if (n * m != 45) sleep(1000); puts(\"77\"); }");
  const pid_t process =
      start({"bash", "-c",
             "exec tiltjudge check a.c --cases cases --time-limit 1000 --json report >said"});
  ASSERT_TRUE(eventually([&] {
    return fs::exists(path("said")) && read_file(path("said")).find("WA a.c") != std::string::npos;
  }));
  kill(process, SIGINT);
  EXPECT_EQ(finish(process).status, 130);
  EXPECT_THAT(read_file(path("said")), HasSubstr("#B#.....#"));
  EXPECT_EQ(
      nlohmann::json::parse(read_file(path("report")))["results"][0]["counterexample"]["actual"],
      "77");
}

TEST_F(Waiting, AHangIsShrunkToTheSmallestBoard) {
  const Judged judged = check(starting_with("for (;;) {}"), {"--time-limit", "0.5"});
  EXPECT_EQ(judged.verdict, "TLE");
  EXPECT_THAT(judged.board.substr(0, 3), ::testing::AnyOf("3 5", "5 3"));
  EXPECT_THAT(judged.text, HasSubstr("over 0.5 s of CPU time"));
}

TEST_F(Waiting, ASlowFailureKeepsItsVerdictThoughASmallerBoardHangs) {
  write("a.c", R"(#include <stdio.h>
#include <time.h>
int main(void) {
  int n, m;
  scanf("%d %d", &n, &m);
  while (n * m <= 15) {}
  while (clock() < 1.2 * CLOCKS_PER_SEC) {}
  return 3;
})");
  const pid_t process = start({"bash", "-c", "exec tiltjudge check a.c >said"});
  const auto said = [&] { return fs::exists(path("said")) ? read_file(path("said")) : ""; };
  ASSERT_TRUE(eventually([&] { return said().find(" a.c: ") != std::string::npos; }));
  kill(process, SIGINT);
  finish(process);
  EXPECT_THAT(said(), HasSubstr("RE a.c: "));
}

TEST_F(Waiting, ARunThatIsOnlyCutOffIsNoTimeLimit) {
  const Judged judged =
      check(starting_with("usleep(250000);"), {"--boards", "0", "--shard", "1/64"});
  EXPECT_EQ(judged.verdict, "AC") << judged.text;
  EXPECT_EQ(judged.mode, "snapshot");
}

TEST_F(Waiting, TheBudgetEndsASlowRunAndSaysWhatWasLeftOut) {
  const std::string slow = starting_with("usleep(50000);");
  const Judged judged = check(slow, {"--budget", "1.5", "--jobs", "1"});
  EXPECT_EQ(judged.verdict, "AC") << judged.text;
  EXPECT_EQ(judged.status, 0);
  EXPECT_LE(judged.boards, 30);
  EXPECT_THAT(judged.warning_kinds, Contains("incomplete"));
  EXPECT_THAT(judged.text, HasSubstr(std::to_string(128 - judged.boards) + " of 128 cases"));
  EXPECT_EQ(check(slow, {"--budget", "1.5", "--strict"}).status, 1);
}

TEST_F(Waiting, AnAmpleBudgetChangesNothing) {
  const Judged judged = check(starting_with(""), {"--budget", "1000"});
  EXPECT_EQ(judged.boards, 328);
  EXPECT_THAT(judged.warning_kinds, Not(Contains("incomplete")));
}

TEST_F(Waiting, ABudgetInWhichNoRunEndsGivesNoVerdict) {
  const Judged judged = check(starting_with("for (;;) {}"), {"--budget", "0.4"});
  EXPECT_EQ(judged.verdict, "ERROR");
  EXPECT_EQ(judged.status, 2);
  EXPECT_THAT(judged.message, HasSubstr("--budget"));
}

TEST_F(Waiting, ARightProgramNearALimitIsToldHowNearAndWhere) {
  const std::string large = starting_with(
      "volatile char *p = malloc(52 << 20); for (int i = 0; i < 52 << 20; i += 4096) p[i] = 1;");
  const auto result =
      result_of({large, "--boards", "0", "--shard", "1/64", "--memory-limit", "64", "--strict"});
  EXPECT_EQ(result["failed"], false) << result;
  ASSERT_EQ(result["near_limits"].size(), 1U) << result;
  EXPECT_EQ(result["near_limits"][0]["kind"], "memory");
  EXPECT_NEAR(result["near_limits"][0]["share"].get<double>(), 0.84, 0.05);
  EXPECT_EQ(tiltjudge({"validate", "-"}, result["near_limits"][0]["board"]).status, 0);
}

TEST_F(Waiting, IdenticalFilesAreJudgedOnceAndEachKeepsItsName) {
  for (const char* name : {"class/ann.c", "class/bo.c", "class/cy.cpp"}) write(name, "int main( {");
  const auto results = tiltjudge({"check", "class", "--json", "-"}).json()["results"];
  ASSERT_EQ(results.size(), 3U);
  EXPECT_EQ(results[1]["same_as"], "class/ann.c");
  EXPECT_THAT(results[1]["message"].get<std::string>(), HasSubstr("bo.c:1"));
  EXPECT_THAT(results[1]["message"].get<std::string>(), Not(HasSubstr("ann.c")));
  EXPECT_TRUE(results[2]["same_as"].is_null());
}

TEST_F(Waiting, ThePrecompiledHeaderIsBuiltOnceAndChangesNoResult) {
  set_environment("XDG_CACHE_HOME", path("cache"));
  const std::string start = "// mine\n#include <bits/stdc++.h>\n";
  EXPECT_EQ(check(write("a.cpp", start + "int main() { std::cout << 77; }")).actual, "77");
  if (shell("g++ --version").out.find("clang") != std::string::npos) GTEST_SKIP() << "g++ is clang";
  EXPECT_EQ(precompiled_headers(), 1);
  EXPECT_EQ(check(write("a.cpp", start + "int main() { std::cout << 78; }")).actual, "78");
  const Judged broken = check(write("a.cpp", start + "int main() { std::sort(1, 2); }"));
  EXPECT_THAT(broken.message, HasSubstr("a.cpp:3"));
  EXPECT_THAT(broken.message, Not(HasSubstr("cache")));
  const std::string with_macro =
      "#define NDEBUG\n" + start + "int main() { assert(false); std::cout << 79; }";
  EXPECT_EQ(check(write("a.cpp", with_macro)).actual, "79");
  EXPECT_EQ(precompiled_headers(), 1);
}

TEST_F(Waiting, ACompilerThatNeverRunsOutOfErrorsIsStopped) {
  const Judged judged = check(write("a.c", "#include __FILE__\n#include __FILE__\n"));
  EXPECT_EQ(judged.verdict, "CE");
  EXPECT_THAT(judged.message, HasSubstr("error: #include nested"));
  EXPECT_THAT(judged.message, Not(HasSubstr("CPU time")));
}

TEST_F(Waiting, FoldersNestedWithoutEndAreStoppedAndRemoved) {
  const std::string digger =
      "#include <sys/stat.h>\n#include <unistd.h>\nint main(void) {"
      "for (int i = 0; i < 200; ++i) { mkdir(\"d\", 0700); chdir(\"d\"); } sleep(1000); }";
  const Judged judged = check(write("a.c", digger));
  EXPECT_EQ(judged.verdict, "RE");
  EXPECT_THAT(judged.message, HasSubstr("nested too deep"));
  EXPECT_TRUE(fs::is_empty(temporary_folder()));
}

}  // namespace
}  // namespace tiltjudge::testing

// Right programs that must not be blamed, and advice that must be true.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "harness/end_to_end/test_support.h"
#include "harness/support/environment.h"

namespace tiltjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class FalseBlame : public EndToEnd {
 protected:
  void expect_accepted(const std::string& file, const Words& warnings = {}, Words options = {}) {
    options.insert(options.end(), {"--boards", "20"});
    const Judged judged = check(file, options);
    EXPECT_EQ(judged.verdict, "AC") << judged.text;
    EXPECT_EQ(judged.warning_kinds, warnings) << judged.text;
  }

  /// Puts a shell script first on PATH.
  void stand_in_for(const std::string& tool, const std::string& script) {
    fs::permissions(path(write("tools/bin/" + tool, "#!/bin/sh\n" + script + '\n')),
                    fs::perms::owner_all);
    set_environment("PATH", path("tools/bin").string() + ':' + environment("PATH"));
  }

  void expect_not_judged(const Judged& judged, const std::string& cause) {
    EXPECT_EQ(judged.verdict, "ERROR") << judged.text;
    EXPECT_EQ(judged.status, 2);
    EXPECT_THAT(judged.message, HasSubstr(cause));
  }
};

TEST_F(FalseBlame, StandardInputByARelativePath) {
  expect_accepted(write(
      "a.c", accepted("bfs.c", {{"int rows,", R"(freopen("dev/stdin", "r", stdin); int rows,)"}})));
  if (!is_installed("node")) GTEST_SKIP() << "no node";
  expect_accepted(write("a.js", accepted("bfs.js", {{"'/dev/stdin'", "'./dev/stdin'"}})));
}

TEST_F(FalseBlame, AnInputFileBesideTheSource) {
  if (!is_installed("node") || !is_installed("python3")) GTEST_SKIP() << "no node or python3";
  write("a.js", accepted("bfs.js", {{"'/dev/stdin'", "`${__dirname}/in.txt`"}}));
  write(
      "a.py",
      accepted(
          "bfs.py",
          {{"import sys",
            "import sys, pathlib\nsys.stdin = open(pathlib.Path(__file__).with_name('in.txt'))"}}));
  for (const char* file : {"a.js", "a.py"}) expect_accepted(file, {}, {"--input-file", "in.txt"});
}

TEST_F(FalseBlame, AStartOfItsOwn) {
  const Edits edits{
      {"int main(void) {", "#include <stdlib.h>\nint main;\nint __libc_start_main() {"},
      {"  return 0;\n}", "  exit(0);\n}"}};
  expect_accepted(write("a.c", accepted("bfs.c", edits)));
}

TEST_F(FalseBlame, ANameThatALaterStandardTook) {
  write("a.cpp",
        "#include <vector>\nusing namespace std;\nint size;\nint get() { return size; }\n" +
            accepted("bfs.c"));
  expect_accepted("a.cpp", {"older-standard"});
  EXPECT_EQ(check("a.cpp", {"--lang", "c++17"}).verdict, "CE");
}

TEST_F(FalseBlame, OldStyleCUnderACompilerThatRefusesIt) {
  stand_in_for("gcc",
               R"(case "$*" in *-fpermissive* | *program.o\ -o*) exec /usr/bin/gcc "$@" ;; esac
                         grep -q '^main' submitted.c || exec /usr/bin/gcc "$@"
                         echo "submitted.c:1:1: error: return type defaults to int [-Wimplicit-int]"; exit 1)");
  expect_accepted(write("a.c", accepted("bfs.c", {{"int main(void)", "main()"}})));
}

TEST_F(FalseBlame, JavaThatNeedsALaterRelease) {
  if (!is_installed("javac")) GTEST_SKIP() << "no javac";
  expect_accepted(write("Main.java", accepted("Bfs.java") + "record Cell(int row) {}\n"),
                  {"newer-java"});
}

TEST_F(FalseBlame, APackageInAVirtualEnvironment) {
  if (!is_installed("python3")) GTEST_SKIP() << "no python3";
  ASSERT_EQ(
      shell("python3 -m venv --without-pip env && cd env/lib/*/site-packages && touch mine.py")
          .status,
      0);
  set_environment("PATH", path("env/bin").string() + ':' + environment("PATH"));
  expect_accepted(write("a.py", "import mine\n" + accepted("bfs.py")));
}

TEST_F(FalseBlame, ACompilerThatKnowsItsLanguageByTheNameOfALink) {
  if (!is_installed("clang++")) GTEST_SKIP() << "no clang++";
  ASSERT_EQ(shell(R"sh(mkdir bin && ln -s "$(command -v clang++)" bin/g++)sh").status, 0);
  set_environment("PATH", path("bin").string() + ':' + environment("PATH"));
  EXPECT_EQ(check(write("a.cpp", accepted("bfs.cpp"))).verdict, "AC");
}

TEST_F(FalseBlame, ACompilerWithASysrootOfItsOwn) {
  write("tools/x86_64-own-linux-gnu/sysroot/own.h", "");
  stand_in_for("gcc", fmt::format(R"(exec /usr/bin/gcc -include {} "$@")",
                                  path("tools/x86_64-own-linux-gnu/sysroot/own.h").string()));
  expect_accepted(write("a.c", accepted("bfs.c")));
}

TEST_F(FalseBlame, ACompilerThatIsBrokenOrKilled) {
  write("a.c", accepted("bfs.c"));
  stand_in_for("gcc", "echo 'stdio.h: no such file'; exit 1");
  expect_not_judged(check("a.c"), "even a correct program does not compile");
  stand_in_for("gcc", "echo 'gcc: fatal error: Killed signal terminated program cc1'; exit 1");
  expect_not_judged(check("a.c"), "killed from outside");
}

TEST_F(FalseBlame, ARuntimeThatCannotStart) {
  if (!is_installed("javac")) GTEST_SKIP() << "no javac";
  write("Main.java", accepted("Bfs.java"));
  const Ran ran = shell("ulimit -v 2000000; tiltjudge check Main.java --json -");
  EXPECT_EQ(ran.json()["results"][0]["verdict"], "ERROR");
  EXPECT_TRUE(ran.json()["results"][0]["counterexample"].is_null());
}

TEST_F(FalseBlame, ACacheThatHasNoRoom) {
  // A limit on the size of files would stop the compiler too, so the entry's name is taken instead.
  set_environment("XDG_CACHE_HOME", path("cache"));
  expect_accepted(write("a.c", accepted("bfs.c")));
  ASSERT_EQ(shell("cd cache/tiltjudge/builds && for e in *; do rm -r $e && touch $e; done").status,
            0);
  expect_accepted("a.c");
}

TEST_F(FalseBlame, WaitingForABusyCore) {
  if (!is_installed("taskset")) GTEST_SKIP() << "no taskset";
  write("mine/a.in", "3 5\n#####\n#ORB#\n#####\n");
  write("a.c",
        "#include <stdio.h>\n#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC / "
        "10) {} puts(\"7\"); }");
  ASSERT_EQ(check("a.c", {"--cold", "--time-limit", "0.01"}).verdict, "TLE");  // Builds it.
  // With a ninth of a core, 0.1 s of work takes 0.9 s, and the wall limit is 0.45 s. The signal
  // ends the shrinking.
  const Ran ran = shell(R"sh(core=$(taskset -pc $$ | sed 's/.*: //; s/[-,].*//')
      for n in 1 2 3 4 5 6 7 8; do setsid taskset -c "$core" timeout 4 sh -c 'while :; do :; done' & done
      taskset -c "$core" timeout -s INT 4 tiltjudge check a.c --cold --cases mine --time-limit 0.15 --json -)sh");
  EXPECT_NE(ran.json()["results"][0]["verdict"], "TLE") << ran.err;
}

TEST_F(FalseBlame, WhatTheSandboxRefusedIsSaid) {
  const auto cause = [&](const std::string& body) {
    return check(write("a.c",
                       "#include <stdio.h>\n#include <sys/mman.h>\n#include <unistd.h>\nint "
                       "main(void) {" +
                           body + "}"))
        .message;
  };
  EXPECT_THAT(cause("*(char*)mmap(0, 9, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) = 1;"),
              HasSubstr("sandbox refused it shared memory"));
  EXPECT_THAT(cause("return fork() < 0;"), HasSubstr("sandbox refused to start a process"));
  EXPECT_THAT(cause(R"(if (!fopen("../log", "w")) perror("log"); return 1;)"),
              HasSubstr("sandbox refused"));
  EXPECT_THAT(cause("return 1;"), Not(HasSubstr("sandbox")));
}

TEST_F(FalseBlame, AFileThatIsWrittenIsNeverSaidToBeRead) {
  const Judged quiet = check(write(
      "a.c",
      accepted("bfs.c", {{"int rows,", R"(freopen("result.txt", "w", stdout); int rows,)"}})));
  EXPECT_EQ(quiet.mistake, "output-file");
  EXPECT_THAT(quiet.text, AllOf(HasSubstr("writes to result.txt"), Not(HasSubstr("it reads"))));
  const Judged flood = check(write("b.c", R"(#include <stdio.h>
      int main(void) { static char b[1 << 20]; for (FILE* f = fopen("trace.txt", "a");;) fwrite(b, sizeof b, 1, f); })"));
  EXPECT_THAT(flood.message, AllOf(HasSubstr("writing to trace.txt"), Not(HasSubstr("it reads"))));
}

TEST_F(FalseBlame, AFlagThatWasGivenIsNotAdvised) {
  write("a.c",
        accepted("bfs.c", {{"int rows,", R"(freopen("/data/input.txt", "r", stdin); int rows,)"}}));
  EXPECT_THAT(check("a.c", {"--input-file", "input.txt"}).message,
              AllOf(HasSubstr("/data/input.txt"), Not(HasSubstr("pass --input-file"))));
}

TEST_F(FalseBlame, DoctorDoesNotCallAGuardOpenThatItCouldNotTry) {
  const Ran ran = run({"env", "PATH=/nowhere", binary(), "doctor"});
  EXPECT_EQ(ran.status, 0) << ran.out;
  EXPECT_THAT(ran.out, AllOf(HasSubstr("untried"), Not(HasSubstr("OPEN"))));
}

}  // namespace
}  // namespace tiltjudge::testing

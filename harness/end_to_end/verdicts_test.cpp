// Each verdict from the real binary, and what it leaves behind: processes, files and the cache.
#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <nlohmann/json.hpp>

#include "harness/end_to_end/test_support.h"

namespace tiltjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

const Words kShortTime{"--time-limit", "0.05"};
const Words kSmallMemory{"--memory-limit", "16"};

std::string right_solution() { return source_path("candidates/programs/accepted/bfs.c"); }

class Verdicts : public EndToEnd {
 protected:
  std::string c_program(const std::string& body, const std::string& name = "a.c") const {
    return write(name,
                 "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
                 "int main(void) { " +
                     body + " }\n");
  }

  void expect(const std::string& file, const Words& options, const std::string& verdict,
              const std::string& cause) {
    const Judged judged = check(file, options);
    EXPECT_EQ(judged.status, 1);
    EXPECT_EQ(judged.verdict, verdict) << judged.text;
    EXPECT_THAT(judged.message, HasSubstr(cause));
  }
};

TEST_F(Verdicts, AcceptedComesWithItsOwnTimeAndMemory) {
  const Ran ran = tiltjudge({"check", right_solution(), "--boards", "50", "--json", "-"});
  const nlohmann::json result = ran.json()["results"][0];
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_GT(result["worst"]["memory_kb"], 0);
  EXPECT_LT(result["worst"]["memory_kb"], 3000);
  EXPECT_GT(result["worst"]["cpu_seconds"], 0);
}

TEST_F(Verdicts, WrongAnswerWithoutReadingInput) {
  const Judged judged = check(c_program(R"(puts("77");)"));
  EXPECT_EQ(judged.verdict, "WA");
  EXPECT_EQ(judged.actual, "77");
}

TEST_F(Verdicts, CpuTime) {
  const Judged judged = check(c_program("for (volatile long n = 0; n < 1e11; ++n) {}"), kShortTime);
  EXPECT_EQ(judged.verdict, "TLE");
  // On a crowded machine the wall clock may run out first, and either way CPU time is reported.
  EXPECT_THAT(judged.message, HasSubstr("s of CPU time"));
}

TEST_F(Verdicts, WallTimeAfterClosingItsOutput) {
  expect(c_program("close(1); close(2); sleep(60);"), kShortTime, "TLE", "0.15 s of wall time");
}

TEST_F(Verdicts, Memory) {
  expect(c_program(
             "static volatile char a[40 << 20]; for (int i = 0; i < sizeof a; i += 999) a[i]++;"),
         kSmallMemory, "MLE", "16 MB");
}

TEST_F(Verdicts, MemoryFilledByRecursion) {
  expect(write("a.c", "int main(int n) { volatile int a[9]; return a[0] = main(n) + a[1]; }"),
         kSmallMemory, "MLE", "16 MB");
}

TEST_F(Verdicts, MemoryThatARuntimeRefuses) {
  expect(write("a.cpp", "char* volatile p; int main() { p = new char[1L << 50]; }"), {}, "MLE",
         "bad_alloc");
}

TEST_F(Verdicts, MemoryOfTheJvmScalesFromTheBaseLimit) {
  if (!is_installed("javac")) GTEST_SKIP();
  const auto file = write("Main.java", R"(class Main {
    public static void main(String[] a) { System.out.println(new long[1 << 27].length); } })");
  // Twice the limit and 16 MB, as on Baekjoon, and 48 MB for the JVM itself.
  expect(file, {"--memory-limit", "64"}, "MLE", "192 MB");
}

TEST_F(Verdicts, Output) {
  expect(c_program(R"(for (int n = 0; n < 1 << 24; ++n) puts("1");)"), {}, "OLE", "1024 KiB");
}

TEST_F(Verdicts, AFloodOfStandardErrorIsCutShort) {
  const Judged judged = check(c_program("static char a[3 << 20]; fwrite(a, 1, sizeof a, stderr);"));
  EXPECT_EQ(judged.verdict, "WA");
  EXPECT_LT(judged.text.size(), 30000U);
}

TEST_F(Verdicts, Signal) { expect(c_program("*(volatile int*)8 = 1;"), {}, "RE", "SIGSEGV"); }

TEST_F(Verdicts, ExitStatus) { expect(c_program("return 42;"), {}, "RE", "exit status 42"); }

TEST_F(Verdicts, Exception) {
  expect(write("a.cpp", "struct Oops {}; int main() { throw Oops(); }"), {}, "RE", "Oops; SIGABRT");
}

TEST_F(Verdicts, CompileErrorKeepsTheUsersNameAndLine) {
  expect(write("-구슬 탈출.c", "\xEF\xBB\xBF// \r\n\r\nint main(void) { nonsense }\r\n")
             .insert(0, "./"),
         {}, "CE", "-구슬 탈출.c:3:");
}

TEST_F(Verdicts, SourceOverTheSizeLimit) {
  expect(c_program(std::string(512 << 10, ' ')), {}, "CE", "512 KB");
}

TEST_F(Verdicts, AMissingToolchainIsAnErrorThatNamesItsPackage) {
  const Ran ran = run({"env", "PATH=/nowhere", binary(), "check", write("a.go", ""),
                       write("a.kt", ""), "--json", "-"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.json()["results"][0]["verdict"], "ERROR");
  EXPECT_THAT(ran.out, AllOf(HasSubstr("golang-go"), HasSubstr("conda-forge")));
}

TEST_F(Verdicts, UndefinedBehaviourWarnsAndFailsOnlyIfStrict) {
  const std::string file = source_path("candidates/programs/undefined_behaviour/row_overflow.c");
  const Judged judged = check(file);
  EXPECT_EQ(judged.status, 0);
  EXPECT_THAT(judged.warning_kinds, ElementsAre("undefined-behaviour"));
  EXPECT_THAT(judged.text, ContainsRegex("row_overflow.c:[0-9]+: global-buffer-overflow"));
  EXPECT_EQ(check(file, {"--strict"}).status, 1);
}

class Leftovers : public Verdicts {
 protected:
  /// The names of the processes that work below the test's TMPDIR.
  Words processes() const {
    Words names;
    for (const auto& process : fs::directory_iterator("/proc")) {
      std::error_code not_ours;
      const std::string folder = fs::read_symlink(process.path() / "cwd", not_ours);
      if (!folder.starts_with(fs::canonical(temporary_folder()).string())) continue;
      std::getline(std::ifstream(process.path() / "comm"), names.emplace_back());
    }
    return names;
  }

  /// Sends `signal` to a `check` of `file` once a process called `name` is running.
  Ran signal_during(const std::string& file, const std::string& name, int signal) {
    const pid_t harness = start({binary(), "check", file, "--time-limit", "100"});
    EXPECT_TRUE(
        eventually([&] { return ::testing::Value(processes(), ::testing::Contains(name)); }));
    EXPECT_EQ(kill(harness, signal), 0);
    return finish(harness);
  }

  std::string sleeper() const {
    return write("a.c",
                 "#include <sys/prctl.h>\n#include <unistd.h>\n"
                 "int main(void) { prctl(PR_SET_NAME, \"sleeper\"); sleep(200); }\n");
  }

  bool nothing_is_left() const { return processes().empty() && fs::is_empty(temporary_folder()); }
};

TEST_F(Leftovers, NoneAfterCtrlC) {
  EXPECT_EQ(signal_during(sleeper(), "sleeper", SIGINT).status, 130);
  EXPECT_TRUE(nothing_is_left());
}

TEST_F(Leftovers, NoSolutionAfterSigkill) {
  EXPECT_EQ(signal_during(sleeper(), "sleeper", SIGKILL).status, 128 + SIGKILL);
  EXPECT_TRUE(eventually([&] { return nothing_is_left(); }));
}

TEST_F(Leftovers, NoCompilerAfterSigkill) {
  // The compiler waits for ever to read what it has not yet written.
  signal_during(write("a.c", "#include \"/dev/stderr\"\n"), "cc1", SIGKILL);
  EXPECT_TRUE(eventually([&] { return nothing_is_left(); }));
}

class BuildCache : public Verdicts {
 protected:
  BuildCache() { set_environment("XDG_CACHE_HOME", path("cache")); }

  std::uintmax_t bytes_cached() const {
    std::uintmax_t bytes = 0;
    for (const auto& entry : fs::recursive_directory_iterator(path("cache"))) {
      if (entry.is_regular_file()) bytes += entry.file_size();
    }
    return bytes;
  }
};

TEST_F(BuildCache, IsSharedByTwoCommandsAtOnce) {
  const Words command{binary(), "check", right_solution(), "--boards", "0"};
  const pid_t first = start(command);
  EXPECT_EQ(run(command).status, 0);
  EXPECT_EQ(finish(first).status, 0);
  const std::uintmax_t bytes = bytes_cached();
  EXPECT_GT(bytes, 0U);
  EXPECT_EQ(run(command).status, 0);
  EXPECT_EQ(bytes_cached(), bytes);
}

TEST_F(BuildCache, StaysWithinItsBound) {
  set_environment("TILTJUDGE_CACHE_MB", "2");
  for (int number = 0; number < 5; ++number) {
    EXPECT_EQ(check(c_program(fmt::format("puts(\"9{}\");", number)), {"--cold"}).verdict, "WA");
  }
  EXPECT_LE(bytes_cached(), 2U << 20);
}

TEST_F(BuildCache, GivesWayToATemporaryFolder) {
  write("cache", "a file, not a folder");
  EXPECT_EQ(check(c_program("")).verdict, "WA");
  EXPECT_THAT(std::vector(fs::directory_iterator(temporary_folder()), {}), IsEmpty());
}

TEST_F(Verdicts, AnExecutableBuiltWithASanIsNotAccused) {
  ASSERT_EQ(run({"gcc", "-fsanitize=address", write("a.c", accepted("bfs.c")), "-o", "a"}).status,
            0);
  EXPECT_EQ(check("a", {"--boards", "0"}).verdict, "AC");
}

}  // namespace
}  // namespace tiltjudge::testing

// Wrong programs that a warm worker, or a check that failed open, would let through.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "harness/end_to_end/test_support.h"

namespace tiltjudge::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using FalseAccepts = EndToEnd;

/// No stored case is this board, and it is too rare to be fuzzed soon.
const std::string kRareBoard = "4 9\n#########\n#R.#.#.O#\n#..B....#\n#########\n";

struct UnsetRead {
  std::string title;
  std::string file;
  Edits edits;
  std::string place;  ///< How the warning starts.

  friend void PrintTo(const UnsetRead& read, std::ostream* out) { *out << read.title; }
};

class EachUnsetRead : public EndToEnd, public ::testing::WithParamInterface<UnsetRead> {};

TEST_P(EachUnsetRead, IsNamedAndFailsUnderStrict) {
  const auto& [title, file, edits, place] = GetParam();
  find_suspects();
  const Judged judged = check(write(file, accepted("bfs.c", edits)), {"--strict"});
  EXPECT_EQ(judged.status, 1);
  EXPECT_THAT(judged.warning_kinds, Contains("uninitialised"));
  EXPECT_THAT(judged.text, HasSubstr(place));
}

const std::pair<std::string, std::string> kNoGlobalTable{"static char seen[kCells][kCells];", ""};

INSTANTIATE_TEST_SUITE_P(
    , EachUnsetRead,
    ::testing::Values(
        UnsetRead{"LocalArray",
                  "a.c",
                  {kNoGlobalTable, {"int head = 0,", "char seen[kCells][kCells]; int head = 0,"}},
                  "a.c:22: `seen` is read"},
        UnsetRead{"Counter",
                  "a.c",
                  {{"State start = {0, 0, 0};", "State start;"}},
                  "a.c:47: `start` is read"},
        UnsetRead{
            "Malloc",
            "a.c",
            {{"#include <stdio.h>", "#include <stdio.h>\n#include <stdlib.h>"},
             kNoGlobalTable,
             {"int head = 0,", "char (*seen)[kCells] = malloc(kCells * kCells); int head = 0,"}},
            "a.c:23: memory from `malloc`"},
        UnsetRead{"New",
                  "a.cpp",
                  {kNoGlobalTable,
                   {"int head = 0,", "auto seen = new char[kCells][kCells]; int head = 0,"}},
                  "a.cpp:22: memory from `new`"}),
    ::testing::PrintToStringParamName());

TEST_F(FalseAccepts, AVariableThatIsSetBeforeItIsReadIsNotBlamed) {
  const Edits edits{{"int head = 0, tail = 0;", "int head, tail, unused[9]; head = tail = 0;"}};
  EXPECT_THAT(check(write("a.c", accepted("bfs.c", edits))).warning_kinds, IsEmpty());
}

TEST_F(FalseAccepts, AGivenOrSavedCaseRunsInAFreshProcess) {
  // Only a snapshot has its runtime's note.
  const Edits edits{{"int main(void) {",
                     "const char* tiltjudge_note(void) __attribute__((weak));\nint main(void) {"},
                    {"  printf(",
                     "  if (!tiltjudge_note && cols == 9 && rows == 4 && start.blue == 23) return "
                     "9;\n  printf("}};
  write("a.c", accepted("bfs.c", edits));
  write("mine/rare.in", kRareBoard);
  EXPECT_EQ(check("a.c", {"--boards", "0"}).verdict, "AC");
  for (const char* flag : {"--cases", "--save"}) {
    EXPECT_EQ(check("a.c", {"--boards", "0", flag, "mine"}).verdict, "RE");
  }
}

TEST_F(FalseAccepts, AVeryLargeSetOfCasesIsToldOfItsLimit) {
  ASSERT_EQ(shell("mkdir mine && tiltjudge gen --seed 1 --count 1200 >mine/all.in").status, 0);
  EXPECT_THAT(check(write("a.c", accepted("bfs.c")), {"--cases", "mine"}).text,
              HasSubstr("only the first 1,000 of 1,200"));
}

struct Leak {
  std::string title;
  std::string tool;
  std::string file;
  /// Leaves something behind on every board but those of 4 rows and 9 columns, which need it.
  Edits edits;

  friend void PrintTo(const Leak& leak, std::ostream* out) { *out << leak.title; }
};

class EachLeak : public EndToEnd, public ::testing::WithParamInterface<Leak> {};

TEST_P(EachLeak, DoesNotHideAFailureFromTheWorker) {
  const auto& [title, tool, file, edits] = GetParam();
  if (!is_installed(tool)) GTEST_SKIP() << "no " << tool;
  const Judged judged = check(write(file, accepted(file, edits)), {"--boards", "2000"});
  EXPECT_EQ(judged.status, 1);
  EXPECT_THAT(judged.board, ::testing::StartsWith("4 9"));
  EXPECT_NE(judged.mode, "cold") << "the worker itself was to show it";
}

INSTANTIATE_TEST_SUITE_P(
    , EachLeak,
    ::testing::Values(Leak{"Environment",
                           "python3",
                           "bfs.py",
                           {{"print(bfs())",
                             "import os\nif (height, width) != (4, 9): os.environ['A'] = "
                             "''\nprint(os.getenv('A', 'unset'), bfs())"}}},
                      Leak{"Submodule",
                           "python3",
                           "bfs.py",
                           {{"print(bfs())",
                             "import os.path\nif (height, width) != (4, 9): os.path.sep = "
                             "''\nprint(os.path.sep, bfs())"}}},
                      Leak{"BuiltInGlobal",
                           "node",
                           "bfs.js",
                           {{"console.log(",
                             "if (!/^4 9/.test(require('fs').readFileSync('/dev/stdin', 'utf8'))) "
                             "unescape = 0;\nif (unescape) throw 1;\nconsole.log("}}}),
    ::testing::PrintToStringParamName());

TEST_F(FalseAccepts, ADaemonThreadGetsNoTimeToPrint) {
  if (!is_installed("javac")) GTEST_SKIP() << "no javac";
  write("Main.java", R"(class Main { public static void main(String[] words) {
    Thread late = new Thread(() -> {
      try { Thread.sleep(90); } catch (InterruptedException stop) { return; }
      System.out.println(-1); });
    late.setDaemon(true);
    late.start(); } })");
  const Judged judged = check("Main.java", {"--boards", "0"});
  EXPECT_EQ(judged.actual, "");
  EXPECT_EQ(judged.boards, 1);
}

TEST_F(FalseAccepts, ASlowStartDoesNotThinOutTheSpotChecks) {
  if (!is_installed("node")) GTEST_SKIP() << "no node";
  const auto cold_boards = [&](const char* boards) {
    const Ran ran =
        tiltjudge({"check", write("a.js", accepted("bfs.js")), "--boards", boards, "--json", "-"});
    return ran.json()["results"][0]["cold_boards"].get<int>();
  };
  EXPECT_GE(cold_boards("0"), 6);
  EXPECT_GE(cold_boards("400"), 6 + 32);
}

TEST_F(FalseAccepts, ASanitizerRunThatCannotBeMadeIsNotClean) {
  for (const auto& [misdeed, words] : {std::pair{"#error no", "sanitizers failed"},
                                       {"return 3;", "ended abnormally"},
                                       {"for (;;) sleep(1);", "ran out of time"}}) {
    const std::string start = fmt::format(
        "#include <unistd.h>\nint main(void) {{\n#ifdef __SANITIZE_ADDRESS__\n{}\n#endif\n",
        misdeed);
    const Judged judged = check(write("a.c", accepted("bfs.c", {{"int main(void) {", start}})),
                                {"--strict", "--time-limit", "0.1", "--boards", "0"});
    EXPECT_EQ(judged.verdict, "AC");
    EXPECT_EQ(judged.status, 1);
    EXPECT_EQ(judged.warning_kinds, Words{"unchecked"});
    EXPECT_THAT(judged.text, HasSubstr(words));
  }
}

}  // namespace
}  // namespace tiltjudge::testing

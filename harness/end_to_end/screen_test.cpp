// What a terminal shows of one solution. UPDATE_GOLDEN=1 writes the files of golden/ anew.
#include <csignal>
#include <nlohmann/json.hpp>
#include <regex>

#include "harness/end_to_end/test_support.h"
#include "harness/support/display.h"
#include "harness/support/environment.h"
#include "harness/support/text.h"

namespace tiltjudge::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

void expect_one_screen(const std::string& text) {
  EXPECT_LE(split_lines(text).size(), 24) << text;
  for (const std::string_view line : split_lines(text)) EXPECT_LE(display_width(line), 80) << line;
}

std::string one_tilt_too_many() { return accepted("bfs.c", {{"< kLimit", "<= kLimit"}}); }

struct Golden {
  std::string name;
  std::function<std::string()> code;
  Words options = {"--no-suspects"};

  friend void PrintTo(const Golden& golden, std::ostream* out) { *out << golden.name; }
};

std::function<std::string()> main_of(const std::string& body) {
  return [body] {
    return "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main(void) {\n" +
           body + "\n}\n";
  };
}

class GoldenScreen : public EndToEnd, public ::testing::WithParamInterface<Golden> {};

TEST_P(GoldenScreen, IsAsStoredInBothLanguages) {
  write("main.c", GetParam().code());
  for (const std::string locale : {"en", "ko"}) {
    std::string line = "tiltjudge check main.c --seed 1 --boards 100 --locale " + locale;
    for (const std::string& option : GetParam().options) line += ' ' + option;
    const std::string shown = shell(line).out;
    expect_one_screen(shown);
    const std::string file =
        source_path("harness/end_to_end/golden/" + GetParam().name + '.' + locale + ".txt");
    // The second line of an AC has times and sizes.
    const std::size_t steady = GetParam().name == "AC" ? shown.find('\n') : shown.size();
    const std::string text =
        shown.substr(0, steady) +
        std::regex_replace(shown.substr(steady), std::regex("[0-9][0-9.]*"), "N");
    if (environment("UPDATE_GOLDEN") == "1") write_file(file, text);
    EXPECT_EQ(text, read_file(file));
  }
}

INSTANTIATE_TEST_SUITE_P(
    , GoldenScreen,
    ::testing::Values(
        Golden{"AC", [] { return accepted("bfs.c"); }}, Golden{"WA", one_tilt_too_many, {}},
        Golden{
            "RE", main_of("  int* cell = NULL;\n  printf(\"%d\\n\", *(volatile int*)cell);"), {}},
        Golden{"TLE",
               main_of("  for (volatile int spin = 1; spin;) continue;"),
               {"--no-suspects --time-limit 0.2"}},
        Golden{
            "MLE",
            main_of("  for (char* volatile block;;) memset(block = malloc(1 << 20), 1, 1 << 20);"),
            {"--no-suspects --memory-limit 32"}},
        Golden{"OLE", main_of("  for (;;) puts(\"rolling\");")},
        Golden{"CE", [] { return std::string("#error unfinished\n"); }},
        Golden{"ERROR", [] { return accepted("bfs.c"); }, {"--reference main.c --checker main.c"}}),
    ::testing::PrintToStringParamName());

class OneScreen : public EndToEnd {
 protected:
  /// Of a problem whose only test has this answer, for a program that prints `output`.
  Ran check_output(const std::string& answer, const std::string& output,
                   const std::string& more = "") {
    write("p/1.in", "1\n");
    write("p/1.out", answer);
    write("a.py", "print('''" + output + "''', end='')\n");
    return shell("tiltjudge check a.py --problem p --no-suspects " + more);
  }
};

TEST_F(OneScreen, HasNoIdsAndLeavesTheRestToDetails) {
  write("a.c", one_tilt_too_many());
  const std::regex id("snapshot|eleventh-tilt|limit/|variant count");
  for (const std::string locale : {"en", "ko"}) {
    const std::string line = "tiltjudge check a.c --seed 1 --no-suspects --locale " + locale;
    const std::string details = shell(line + " --details").out;
    EXPECT_FALSE(std::regex_search(details, id)) << details;
    EXPECT_GT(split_lines(details).size(), 24);
    EXPECT_FALSE(std::regex_search(shell(line).out, id));
  }
  const nlohmann::json result =
      shell("tiltjudge check a.c --seed 1 --no-suspects --locale ko --json -").json()["results"][0];
  EXPECT_EQ(result["mistake"], "eleventh-tilt");
  EXPECT_EQ(result["mistake_title"], "11번째 기울이기를 인정함");
}

TEST_F(OneScreen, ItsNextCommandRunsAsItIsPrinted) {
  const std::string file =
      write("a folder with a long name/" + std::string(40, 'a') + ".c", one_tilt_too_many());
  const std::string shown =
      shell("tiltjudge check '" + file + "' --seed 1 --save found --time-limit 1").out;
  expect_one_screen(shown);
  EXPECT_THAT(shown, HasSubstr("a.c:\n   wrong answer\n"));
  const Ran next = shell(shown.substr(shown.rfind("\nnext ") + 6));
  EXPECT_EQ(next.status, 0) << shown << next.err;
  EXPECT_THAT(next.out, HasSubstr("\n+"));
}

TEST_F(OneScreen, FindsTheFirstDifferenceFarIntoALongOutput) {
  std::string answer;
  for (int line = 1; line <= 10000; ++line) answer += "가나 " + std::to_string(line) + '\n';
  const std::string output = replaced(answer, " 9000\n", " 9070\n");
  const std::string shown = check_output(answer, output).out;
  expect_one_screen(shown);
  EXPECT_THAT(shown, HasSubstr("line 9,000, column 6.\n   8999 | 가나 8999\nexpected  가나 "
                               "9000\nactual    가나 9070\n                 ^\n"));
  const nlohmann::json place = check_output(answer, output, "--json -")
                                   .json()["results"][0]["counterexample"]["first_difference"];
  EXPECT_EQ(place["line"], 9000);
  EXPECT_EQ(place["column"], 6);
}

TEST_F(OneScreen, ShowsBlanksWhereTheyAreTheDifference) {
  EXPECT_THAT(check_output("  *\n **\n***\n", "*\n**\n***\n").out,
              HasSubstr("expected  ··*\nactual    *\n          ^\n"));
}

TEST_F(OneScreen, CutsALongCompileError) {
  std::string code;
  for (int line = 0; line < 40; ++line) code += "#error " + std::string(90, 'x') + '\n';
  const std::string shown = shell("tiltjudge check " + write("a.c", code)).out;
  expect_one_screen(shown);
  EXPECT_THAT(shown, HasSubstr("--details"));
}

TEST_F(OneScreen, WatchDropsTheRunningSearchOnASave) {
  write("a.c", accepted("bfs.c"));
  const pid_t process =
      start({"bash", "-c",
             "exec tiltjudge check a.c --watch --time 3600 --no-suspects --details >log 2>&1"});
  const auto shows = [&](const char* words) {
    return eventually(
        [&] { return fs::exists(path("log")) && holds_any(read_file(path("log")), {words}); });
  };
  ASSERT_TRUE(shows("seed"));
  write("a.c", one_tilt_too_many());
  EXPECT_TRUE(shows("Waiting for a.c"));
  EXPECT_THAT(read_file(path("log")), HasSubstr("saved again"));
  EXPECT_THAT(read_file(path("log")), HasSubstr("WA a.c"));
  EXPECT_THAT(read_file(path("log")), Not(HasSubstr("nterrupted")));
  kill(process, SIGINT);
  EXPECT_EQ(finish(process).status, 130);
}

}  // namespace
}  // namespace tiltjudge::testing

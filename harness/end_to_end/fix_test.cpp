// The suspect lines of `check`, and `fix`.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/end_to_end/test_support.h"

namespace tiltjudge::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

struct PlantedSlip {
  std::string title;
  std::string tool;
  std::string file;
  std::string right;
  std::string wrong;

  std::string text() const { return accepted(file, {{right, wrong}}); }

  long line() const {
    const std::string original = accepted(file);
    const auto end = original.begin() + static_cast<long>(original.find(right));
    return std::count(original.begin(), end, '\n') + 1;
  }

  friend void PrintTo(const PlantedSlip& slip, std::ostream* out) { *out << slip.title; }
};

class Fix : public EndToEnd {
 protected:
  nlohmann::json suspects_in(const std::string& file, const Words& more = {}) {
    Words arguments{"check", file, "--seed", "1", "--boards", "200", "--json", "-"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return tiltjudge(arguments).json()["results"][0]["suspects"];
  }

  Ran fix(const std::string& file, const Words& more = {}) {
    Words arguments{"fix", file, "--seed", "1"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return tiltjudge(arguments);
  }
};

class EachSlip : public Fix, public ::testing::WithParamInterface<PlantedSlip> {
 protected:
  void SetUp() override {
    if (!is_installed(GetParam().tool)) GTEST_SKIP() << "no " << GetParam().tool;
    write(GetParam().file, GetParam().text());
  }
};

TEST_P(EachSlip, IsTheFirstSuspect) {
  const nlohmann::json first = suspects_in(GetParam().file).at(0);
  EXPECT_EQ(first["line"], GetParam().line());
  EXPECT_EQ(first["certainty"], "likely");
  EXPECT_THAT(first["source"].get<std::string>(), HasSubstr(GetParam().wrong));
}

TEST_P(EachSlip, IsMendedByADiffThatApplies) {
  const std::string& file = GetParam().file;
  const Ran ran = fix(file, {"--out", "mended"});
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(read_file(path(file)), GetParam().text());
  ASSERT_EQ(run({"patch", file}, ran.out).status, 0) << ran.out;
  EXPECT_EQ(read_file(path(file)), read_file(path("mended")));
  EXPECT_EQ(check(file).verdict, "AC");
}

INSTANTIATE_TEST_SUITE_P(
    , EachSlip,
    ::testing::Values(
        PlantedSlip{"C", "gcc", "bfs.c", "*behind -= steps[i]", "*behind += steps[i]"},
        PlantedSlip{"Cpp", "g++", "bfs.cpp", "red.col == blue.col", "red.col == blue.row"},
        PlantedSlip{"Java", "javac", "Bfs.java", "return state[2] + 1;", "return state[1] + 1;"},
        PlantedSlip{"JavaScript", "node", "bfs.js", "blue === hole ||", "blue === hole &&"},
        PlantedSlip{"Python", "python3", "bfs.py", "blue[1] - dx", "blue[1] - dy"}),
    ::testing::PrintToStringParamName());

TEST_F(Fix, ACrashNamesItsLine) {
  const Edits edits{{"  return -1;", "  *(volatile int*)0 = 1;\n  __builtin_trap();"}};
  const nlohmann::json suspects = suspects_in(write("a.c", accepted("bfs.c", edits)));
  EXPECT_TRUE(std::ranges::any_of(suspects, [](const nlohmann::json& each) {
    return each["line"] == 38 && each["certainty"] == "certain";
  })) << suspects;
}

TEST_F(Fix, AHangNamesItsLoop) {
  write("a.c", "int main(void) {\n  volatile int spin = 1;\n  for (;;) {\n    spin = 0;\n  }\n}\n");
  const nlohmann::json first = suspects_in("a.c", {"--time-limit", "0.2"}).at(0);
  EXPECT_EQ(first["line"], 3);
  EXPECT_THAT(first["reason"].get<std::string>(), HasSubstr("still in this loop"));
}

TEST_F(Fix, DebugOutputNamesItsPrint) {
  const Edits edits{{"  queue[tail++] = start;", "  puts(\"go\");\n  queue[tail++] = start;"}};
  const nlohmann::json first = suspects_in(write("a.c", accepted("bfs.c", edits))).at(0);
  EXPECT_EQ(first["line"], 23);
  EXPECT_THAT(first["reason"].get<std::string>(), HasSubstr("remove it"));
}

TEST_F(Fix, NoSuspectsLeavesThemOut) {
  write("a.c", accepted("bfs.c", {{"< kLimit", "<= kLimit"}}));
  EXPECT_TRUE(suspects_in("a.c", {"--no-suspects"}).empty());
}

TEST_F(Fix, TheAnnotationGoesOnTheLine) {
  set_environment("GITHUB_ACTIONS", "true");
  write("a.c", accepted("bfs.c", {{"*behind -=", "*behind +="}}));
  EXPECT_THAT(tiltjudge({"check", "a.c", "--seed", "1"}).out,
              HasSubstr("::error file=a.c,line=32"));
}

TEST_F(Fix, MendsTwoSlipsAndKeepsTheEncodingAndLineEnds) {
  const auto saved = [](const Edits& edits) {
    std::string bytes = "// \xB1\xB8\xBD\xBD\r\n";
    for (const char c : accepted("bfs.c", edits)) bytes += c == '\n' ? "\r\n" : std::string(1, c);
    return bytes;
  };
  write("a.c", saved({{"*behind -=", "*behind +="}, {"return -1;", "return 0;"}}));
  const Ran ran = fix("a.c", {"--out", "b.c"});
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(read_file(path("b.c")), saved({}));
}

TEST_F(Fix, SaysWhatItCuredAndShowsTheBoardThatIsLeft) {
  // The blue marble is never rolled at all, which no small edit undoes.
  const Edits edits{{"roll(now.blue, steps[i])", "now.blue"},
                    {"  queue[tail++] = start;", "  puts(\"go\");\n  queue[tail++] = start;"}};
  const Ran ran = fix(write("a.c", accepted("bfs.c", edits)), {"--time", "5", "--out", "b.c"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "");
  EXPECT_THAT(ran.err, HasSubstr("Only partly fixed"));
  EXPECT_THAT(ran.err, HasSubstr("Line 23: This prints"));
  EXPECT_THAT(ran.err, HasSubstr("this failure is left"));
  EXPECT_FALSE(fs::exists(path("b.c")));
}

TEST_F(Fix, ARightSolutionNeedsNoDiff) {
  const Ran ran = fix(write("a.c", accepted("bfs.c")));
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.out, "");
  EXPECT_THAT(ran.err, HasSubstr("nothing to fix"));
}

TEST_F(Fix, RefusesToWriteOverTheSolutionOrToTakeAFolder) {
  write("class/a.c", "int main(void) { return 0; }\n");
  const Ran same = fix("class/a.c", {"--out", "class/../class/a.c"});
  EXPECT_EQ(same.status, 2);
  EXPECT_THAT(same.err, HasSubstr("never changes"));
  EXPECT_EQ(fix("class").status, 2);
}

TEST_F(Fix, ACompileErrorIsShownAndNotSearched) {
  const Ran ran = fix(write("a.c", "int main(void) { return }\n"));
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("it must compile first"));
  EXPECT_THAT(ran.err, Not(HasSubstr("No fix found")));
}

}  // namespace
}  // namespace tiltjudge::testing

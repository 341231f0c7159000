// Beyond an edit that passes: the first wrong step, the odd copy, bugs of state, and places that
// have no edit.
#include <nlohmann/json.hpp>

#include "harness/end_to_end/test_support.h"

namespace tiltjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;

const std::string kStepsBack = R"(            if red == blue and red_rolled > blue_rolled:
                red = (red[0] - dy, red[1] - dx)
            elif red == blue:
                blue = (blue[0] - dy, blue[1] - dx)
)";

class Causes : public EndToEnd {
 protected:
  void SetUp() override {
    if (!is_installed("python3")) GTEST_SKIP() << "needs python3";
    write("kinds/correct.py",
          "for _ in range(int(input())):\n    print(len(set(input().split())))\n");
    write("kinds/generator.py",
          "import random, sys\nrandom.seed(int(sys.argv[1]))\nt = random.randint(1, 3)\nprint(t)\n"
          "for _ in range(t):\n    print(*(random.randint(0, 9) for _ in range(4)))\n");
  }

  nlohmann::json result_of(const std::string& arguments) {
    return shell("tiltjudge check --seed 1 --boards 300 --json - " + arguments)
        .json()["results"][0];
  }

  static std::vector<int> lines_of(const nlohmann::json& result) {
    std::vector<int> lines;
    for (const nlohmann::json& suspect : result["suspects"]) lines.push_back(suspect["line"]);
    return lines;
  }
};

TEST_F(Causes, AMissingRuleGetsTheFirstWrongPositionAndTheLineThatWroteIt) {
  write("a.py", accepted("bfs.py", {{kStepsBack, ""}}));
  const nlohmann::json result = result_of("a.py");
  EXPECT_THAT(result["parting"]["caption"].get<std::string>(),
              ContainsRegex(R"(your code has (red|blue) at \(.,.\); it stops at \(.,.\))"));
  const nlohmann::json& frames = result["parting"]["frames"];
  EXPECT_NE(frames.back()["rows"], frames.at(frames.size() - 2)["rows"]);
  EXPECT_THAT(result["suspects"].dump(), HasSubstr("This line wrote that value last"));
}

TEST_F(Causes, AProgramWhoseTiltsAreRightIsNotToldOfAWrongPosition) {
  write("a.py", accepted("bfs.py", {{"<= 10", "<= 2"}}));
  const nlohmann::json result = result_of("a.py");
  EXPECT_EQ(lines_of(result).at(0), 29);
  EXPECT_THAT(result.dump(), ::testing::Not(HasSubstr("your code has")));
}

TEST_F(Causes, TheCopyThatDisagreesIsNamed) {
  const auto block = [](const std::string& name, const std::string& added) {
    return "    if " + name + " not in seen and " + name + " >= 0:\n        seen.add(" + added +
           ")\n        counts[" + name + "] = counts[" + name + "] + 1\n";
  };
  write("a.py",
        "for _ in range(int(input())):\n    a, b, c, d = map(int, input().split())\n"
        "    seen, counts = set(), [0] * 10\n" +
            block("a", "a") + block("b", "b") + block("c", "b") + block("d", "d") +
            "    print(sum(counts))\n");
  const nlohmann::json first = result_of("a.py --problem kinds")["suspects"].at(0);
  EXPECT_EQ(first["line"], 11);
  EXPECT_THAT(first["reason"].get<std::string>(),
              AllOf(HasSubstr("is a copy of the one at line"), HasSubstr("seen.add(c)")));
}

TEST_F(Causes, ATableThatOutlivesItsCaseIsNamedAndReset) {
  write("a.c", R"(#include <stdio.h>
int seen[10];
int main(void) {
  int cases, value;
  scanf("%d", &cases);
  while (cases--) {
    int kinds = 0;
    for (int i = 0; i < 4; i++) {
      scanf("%d", &value);
      kinds += !seen[value];
      seen[value] = 1;
    }
    printf("%d\n", kinds);
  }
}
)");
  const nlohmann::json first = result_of("a.c --problem kinds")["suspects"].at(0);
  EXPECT_EQ(first["certainty"], "likely");
  EXPECT_THAT(first["reason"].get<std::string>(),
              HasSubstr("`seen` still holds what the last round of this loop left in it"));
  const Ran fixed = shell("tiltjudge fix a.c --problem kinds --seed 1 --out b.c");
  EXPECT_THAT(fixed.err, HasSubstr("Mended."));
  EXPECT_EQ(check("b.c", {"--problem", "kinds"}).verdict, "AC");
}

TEST_F(Causes, AConditionThatNoEditMendsIsFoundByForcingIt) {
  write("a.py", R"(for _ in range(int(input())):
    values = input().split()
    kinds = 0
    last = None
    for value in values:
        if value is not last:
            kinds += 1
        last = value
    print(kinds)
)");
  const nlohmann::json suspects = result_of("a.py --problem kinds")["suspects"];
  const auto forced = std::ranges::find_if(
      suspects, [](const nlohmann::json& suspect) { return suspect["line"] == 6; });
  ASSERT_NE(forced, suspects.end()) << suspects;
  EXPECT_EQ((*forced)["certainty"], "hint");
  EXPECT_THAT((*forced)["reason"].get<std::string>(), HasSubstr("forced the other way"));
}

TEST_F(Causes, ALimitThatNoEditMendsIsFoundByItsNumber) {
  write("a.py",
        accepted("bfs.py", {{"import sys", "import string, sys"},
                            {"queue[0][2] <= 10", "str(queue[0][2]) in string.digits[1:10]"}}));
  const nlohmann::json first = result_of("a.py")["suspects"].at(0);
  EXPECT_EQ(first["line"], 29);
  EXPECT_THAT(first["reason"].get<std::string>(), HasSubstr("need 10 or 11 tilts"));
}

TEST_F(Causes, TheSameSeedGivesTheSameSuspectsWithAnyJobs) {
  write("a.c", accepted("bfs.c", {{"*behind -=", "*behind +="}, {"return -1;", "return 0;"}}));
  const nlohmann::json alone = result_of("a.c --jobs 1");
  EXPECT_THAT(lines_of(alone), AllOf(Contains(32), Contains(38)));
  EXPECT_EQ(result_of("a.c --jobs 3")["suspects"], alone["suspects"]);
}

}  // namespace
}  // namespace tiltjudge::testing

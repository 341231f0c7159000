#include "harness/report/terminal/screen.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/report/catalogue/locale.h"
#include "harness/report/terminal/narrator.h"
#include "harness/support/display.h"
#include "harness/support/random_source.h"

namespace tiltjudge {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

Result wrong_on(const std::string& input, const std::string& output, const std::string& answer) {
  Result result{"main.py", Verdict::kWrongAnswer};
  Counterexample& example =
      result.counterexample.emplace(Counterexample{{input, result.verdict, output}, answer});
  if (const auto tokens = first_unlike_tokens(output, answer))
    example.failure.difference = difference_at(output, answer, *tokens);
  return result;
}

std::string random_text(RandomSource& random) {
  constexpr std::array kPieces{"1", "22", " ", " ", "\n", "가", "::error::", "\t", "\x1b", "\xff"};
  std::string text;
  for (int left = random.between(0, 1 << random.between(0, 10)); left > 0; --left)
    text += random.pick(kPieces);
  return text;
}

TEST(Screen, HoldsAnyInputOutputAndCodeWithNoLineThatARunnerObeys) {
  RandomSource random(13460);
  const Report report{"tiltjudge", "check", std::string(kOtherProblem)};
  for (int round = 0; round < 400; ++round) {
    const InLocale words(round % 2 == 0 ? Locale::kEnglish : Locale::kKorean);
    Result result = wrong_on(random_text(random), random_text(random), random_text(random));
    const std::string code = replaced(random_text(random), "\n", "") + "x";
    result.suspects = {{.line = 7,
                        .certainty = "hint",
                        .reason = {},
                        .first_line = 7,
                        .code = {code},
                        .cause = verbatim(random_text(random)),
                        .mark_begin = code.size() - 1,
                        .mark_end = code.size()}};
    result.warnings = {{"package", verbatim(random_text(random))}};
    const std::string shown = describe_result(report, result, {}, Depth::kScreen);
    ASSERT_LE(lines_in(shown), kScreenLines) << shown;
    for (const std::string_view line : split_lines(shown)) {
      ASSERT_LE(display_width(line), 80) << shown;
      ASSERT_FALSE(trimmed(line).starts_with("::")) << shown;
    }
  }
}

TEST(Screen, WrapsASentenceWithoutTheBarOfCode) {
  EXPECT_EQ(wrapped("  ", "one two three ::four", 15), "  one two three\n  \\x3a:four\n");
}

TEST(Screen, SaysWhereAnOutputEnds) {
  const std::string answer = "1 2 3 4 5 6 7 8 9 10 11 12\n";
  EXPECT_THAT(
      describe_briefly({}, wrong_on("1\n", "1 2 3\n", answer), {}),
      HasSubstr(
          "column 6.\nexpected  1 2 3 4 5 6 7 8 9 10 11 12\nactual    1 2 3 (end of output)\n"));
}

TEST(Screen, ATerminalReplacesAnInputByASmallerOne) {
  const Report report;
  for (const bool is_live : {true, false}) {
    Narrator narrator(report, {is_live}, Depth::kScreen);
    narrator.tell(wrong_on("1\n2\n3\n", "1", "2"), Stage::kVerdict);
    const int lines =
        lines_in(narrator.tell(wrong_on("1\n2\n3\n", "1", "2"), Stage::kCounterexample));
    EXPECT_THAT(
        narrator.tell(wrong_on("1\n", "1", "2"), Stage::kCounterexample),
        StartsWith(is_live ? "\x1b[" + std::to_string(lines) + "A\x1b[J\n1\n" : "A smaller board"));
  }
}

}  // namespace
}  // namespace tiltjudge

#include "harness/debugger/line_changes.h"

#include <gtest/gtest.h>

#include <random>

#include "harness/debugger/saving.h"
#include "harness/source/encoding.h"

namespace tiltjudge::debugger {
namespace {

std::string saved(std::string_view bytes, std::string_view text) { return saved_like(bytes, text); }

using namespace std::string_literals;

TEST(Diff, OfEqualTextsIsEmpty) { EXPECT_EQ(unified_diff("a.c", "x\n", "x\n"), ""); }

TEST(Diff, ShowsThreeLinesAroundAChange) {
  EXPECT_EQ(unified_diff("a.c", "1\n2\n3\n4\n5\n6\n7\n8\n9\n", "1\n2\n3\n4\nV\n6\n7\n8\n9\n"),
            "--- a.c\n+++ a.c\n@@ -2,7 +2,7 @@\n 2\n 3\n 4\n-5\n+V\n 6\n 7\n 8\n");
}

TEST(Diff, MarksALastLineWithoutAnEnd) {
  EXPECT_EQ(unified_diff("a.c", "1\n2", "I\n2"),
            "--- a.c\n+++ a.c\n@@ -1,2 +1,2 @@\n-1\n+I\n 2\n\\ No newline at end of file\n");
}

TEST(Diff, TracesALineBackPastAnInsertion) {
  const std::vector<Hunk> hunks = hunks_between("a\nb\nc\n", "a\nnew\nnewer\nb\nc\n");
  EXPECT_EQ(line_before(hunks, 1), 1);
  EXPECT_EQ(line_before(hunks, 5), 3);
}

TEST(Diff, TakesOneChangeBack) {
  const std::string before = "a\nb\nc\n";
  const std::string after = "A\nb\nC\n";
  EXPECT_EQ(without_hunk(before, after, hunks_between(before, after).at(0)), "a\nb\nC\n");
}

TEST(Diff, TakesOneLineBackFromAmongOtherChanges) {
  const std::string before = "keep;\ngone;\nif (x > best) f();\nprint(best + 1);\n";
  const std::string after = "keep;\nif (x >= best) f();\nprint(best);\n";
  EXPECT_EQ(without_hunk(before, after, change_of_line(before, after, 3).value()),
            "keep;\nif (x > best) f();\nprint(best);\n");
  EXPECT_FALSE(change_of_line(before, after, 1));
  EXPECT_FALSE(change_of_line(before, after, 2));
}

TEST(Diff, KeepsAChangeWholeAmongEqualLines) {
  EXPECT_EQ(hunks_between("a\nb\nb\nb\n", "a\nX\nb\nb\n").size(), 1);
  EXPECT_EQ(hunks_between("a\nX\nb\nb\n", "a\nb\nb\nb\n").size(), 1);
}

TEST(Diff, TakingEveryChangeBackGivesTheFirstText) {
  std::mt19937 random(1);
  const auto any_text = [&] {
    std::string text(random() % 24, ' ');
    for (char& sign : text) sign = "ab\n\n"[random() % 4];
    return text;
  };
  for (int round = 0; round < 2000; ++round) {
    const std::string before = any_text();
    std::string after = any_text();
    for (auto hunks = hunks_between(before, after); !hunks.empty(); hunks.pop_back())
      after = without_hunk(before, after, hunks.back());
    ASSERT_EQ(after, before);
  }
}

TEST(Saving, KeepsEachLinesOwnEnd) {
  EXPECT_EQ(saved("a\r\nb\nc", "a\nB\nc"), "a\r\nB\nc");
  EXPECT_EQ(saved("a\r\nb\r\n", "a\nnew\nb\n"), "a\r\nnew\r\nb\r\n");
}

TEST(Saving, KeepsCp949AlsoInAChangedLine) {
  EXPECT_EQ(saved("a < 1 // \xB1\xB8\xBD\xBD\n", "a <= 1 // 구슬\n"),
            "a <= 1 // \xB1\xB8\xBD\xBD\n");
}

TEST(Saving, KeepsAByteOrderMarkAndUtf16) {
  EXPECT_EQ(saved("\xEF\xBB\xBFx\n", "y\n"), "\xEF\xBB\xBFy\n");
  EXPECT_EQ(saved("\xFF\xFEx\0\r\0\n\0"s, "y\n"), "\xFF\xFEy\0\r\0\n\0"s);
}

}  // namespace
}  // namespace tiltjudge::debugger

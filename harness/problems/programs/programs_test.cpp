#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <numeric>
#include <sstream>

#include "harness/problems/programs/folder.h"
#include "harness/problems/programs/outputs.h"
#include "harness/problems/programs/shrink/text_shrinker.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

using Table = std::vector<std::vector<long>>;

Table table_of(const std::string& text) {
  Table table;
  for (const auto line : split_lines(text)) {
    std::istringstream numbers{std::string(line)};
    table.emplace_back(std::istream_iterator<long>(numbers), std::istream_iterator<long>());
  }
  return table;
}

std::string shrunk(std::string text,
                   const std::function<bool(const std::string&)>& is_valid_and_fails) {
  EXPECT_TRUE(is_valid_and_fails(text));
  const auto first = [&](const std::vector<std::string>& texts) -> std::optional<std::string> {
    const auto found = std::ranges::find_if(texts, is_valid_and_fails);
    return found == texts.end() ? std::nullopt : std::optional(*found);
  };
  EXPECT_TRUE(shrink_text(text, first, [] { return false; }));
  return text;
}

bool is_grid(const Table& table, long rows, long columns) {
  return rows > 0 && columns > 0 && std::ssize(table) == rows + 1 &&
         std::all_of(table.begin() + 1, table.end(),
                     [&](const auto& row) { return std::ssize(row) == columns; });
}

bool holds(const Table& table, long value) {
  return std::any_of(table.begin() + 1, table.end(),
                     [&](const auto& row) { return std::ranges::count(row, value) > 0; });
}

TEST(TextShrinker, KeepsACountInStepWithItsTokens) {
  EXPECT_EQ(shrunk("7\n5 81 -3 640 12 9 77\n",
                   [](const std::string& text) {
                     const Table table = table_of(text);
                     return table.size() == 2 && table[0].size() == 1 &&
                            is_grid(table, 1, table[0][0]) && std::ranges::max(table[1]) >= 100;
                   }),
            "1\n100\n");
}

TEST(TextShrinker, CutsRowsAndColumnsOfAGrid) {
  EXPECT_EQ(shrunk("3 4\n1 2 3 4\n5 6 7 8\n9 1 2 3\n",
                   [](const std::string& text) {
                     const Table table = table_of(text);
                     return !table.empty() && table[0].size() == 2 &&
                            is_grid(table, table[0][0], table[0][1]) && holds(table, 7);
                   }),
            "1 1\n7\n");
}

TEST(TextShrinker, CutsBothSidesOfASquareAtOnce) {
  EXPECT_EQ(shrunk("4\n1 1 1 1\n1 1 1 1\n1 1 1 1\n7 1 1 1\n",
                   [](const std::string& text) {
                     const Table table = table_of(text);
                     return !table.empty() && table[0].size() == 1 &&
                            is_grid(table, table[0][0], table[0][0]) && holds(table, 7);
                   }),
            "1\n7\n");
}

TEST(TextShrinker, CutsColumnsOfCharacters) {
  EXPECT_EQ(shrunk("3 5\n.....\n...#.\n.....\n",
                   [](const std::string& text) {
                     const auto lines = split_lines(text);
                     const Table table = table_of(text);
                     return !table.empty() && table[0].size() == 2 &&
                            std::ssize(lines) == table[0][0] + 1 &&
                            text.find('#') != std::string::npos &&
                            std::all_of(lines.begin() + 1, lines.end(),
                                        [&](auto line) { return std::ssize(line) == table[0][1]; });
                   }),
            "1 1\n#\n");
}

TEST(TextShrinker, LowersASecondNumberThatMustAddUp) {
  // The last line shares the gaps between the numbers out.
  EXPECT_EQ(shrunk("6\n1 2 3 4 5 6\n3 2\n",
                   [](const std::string& text) {
                     const Table table = table_of(text);
                     return table.size() == 3 && table[0].size() == 1 &&
                            std::ssize(table[1]) == table[0][0] && table[2].size() == 2 &&
                            table[2][0] + table[2][1] == table[0][0] - 1 && table[2][1] > 0;
                   }),
            "2\n0 0\n0 1\n");
}

TEST(TextShrinker, SaysWhenItWasStopped) {
  std::string text = "2\n1 2\n";
  EXPECT_FALSE(shrink_text(
      text, [](const auto& texts) { return std::optional(texts[0]); }, [] { return true; }));
  EXPECT_EQ(text, "2\n1 2\n");
}

TEST(Outputs, ALineFeedIsABlankAndOneBlankMayEndALine) {
  for (const char* same : {"a b\nc d", "a b c d\n\n", "a\nb c\nd ", "a b \nc d", "a b\r\nc d\r\n"})
    EXPECT_FALSE(difference(same, "a b\nc d\n")) << same;
  for (const char* other : {" a b\nc d", "a  b\nc d", "a b\n\nc d", "a b  \nc d", "a \nb\nc d"}) {
    EXPECT_TRUE(difference(other, "a b\nc d\n")) << other;
    EXPECT_TRUE(difference("a b\nc d\n", other)) << other;
    EXPECT_FALSE(difference(other, "a b\nc d\n", {.ignores_spacing = true})) << other;
  }
}

TEST(Outputs, AToleranceIsAbsoluteOrRelative) {
  const Leeway leeway{.tolerance = 0.01};
  EXPECT_TRUE(difference("1.0", "1"));
  EXPECT_FALSE(difference("1.01 -0.005 1005", "1 0 1e3", leeway));
  for (const char* other : {"1.02", "nan", "inf", "1x", "0x1", "1 1"})
    EXPECT_TRUE(difference(other, "1", leeway)) << other;
}

TEST(Outputs, TheLeastLeewayIsSuggested) {
  const auto flags = [](const char* output, const char* answer) {
    return flags_of(leeway_to_match(output, answer, {}).value_or(Leeway()));
  };
  EXPECT_THAT(flags("0.33333", "0.333333333"), ::testing::ElementsAre("--tolerance", "0.0001"));
  EXPECT_THAT(flags("Yes", "YES"), ::testing::ElementsAre("--ignore-case"));
  EXPECT_THAT(flags("1000000001", "1000000000"), ::testing::IsEmpty());
  EXPECT_THAT(flags("0.4", "0.5"), ::testing::IsEmpty());
}

TEST(Outputs, ALongOutputIsToldWhereItDiffers) {
  const auto words = [](const char* output) {
    return words_for(difference(output, "1000000\n2000000\n3000000\n").value_or(Message()));
  };
  EXPECT_EQ(words("1000000\n2000001\n3000000\n"),
            "line 2 of its output has 2000001 where 2000000 is due");
  EXPECT_EQ(words("1000000\n2000000\n"), "its output ends where 3000000 is due");
}

TEST(ProblemFolder, GivesEachFileItsPart) {
  const TempFolder folder;
  for (const char* name :
       {"correct_b.py", "correct_a.cpp", "generator_1.cpp", "singlegen_big.py",
        "singlegen_big.py.out", "sample_1.in", "sample_1.out", "testcase_2.txt", "x.in.txt",
        "x.out.txt", "validator.cpp", "checker.cpp", "rejected.py", "description.md"})
    write_file(folder.path() / name, "");
  write_file(folder.path() / "metadata.yaml",
             "timeLimitMs: 500\nmemoryLimitMb: 64\ncodes:\n  correct_a.cpp: cpp14\n");
  const Parts parts = read_problem_folder(folder.path(), {.memory_limit = 99});
  const auto at = [&](const char* name) { return folder.path() / name; };
  EXPECT_THAT(parts.references, ::testing::ElementsAre(at("correct_a.cpp"), at("correct_b.py")));
  EXPECT_THAT(parts.generators,
              ::testing::ElementsAre(::testing::Field(&Call::file, at("generator_1.cpp"))));
  EXPECT_THAT(parts.rejected, ::testing::ElementsAre(at("rejected.py")));
  ASSERT_EQ(parts.single_generators.size(), 1);
  EXPECT_EQ(parts.single_generators[0].answer, at("singlegen_big.py.out"));
  ASSERT_EQ(parts.cases.size(), 3);
  EXPECT_EQ(parts.cases[1].answer, "");
  EXPECT_EQ(parts.cases[2].answer, at("x.out.txt"));
  EXPECT_EQ(parts.checker.file, at("checker.cpp"));
  EXPECT_EQ(parts.settings.time_limit, 0.5);
  EXPECT_EQ(parts.settings.memory_limit, 99);
  EXPECT_EQ(parts.settings.language_of.begin()->second, "cpp14");
}

TEST(ProblemFolder, RefusesBrokenMetadata) {
  const TempFolder folder;
  for (const char* text : {"title: [", "timeLimitMs: soon", "timeLimitMs: -5", "just words"}) {
    write_file(folder.path() / "metadata.yaml", text);
    EXPECT_THROW(read_problem_folder(folder.path(), {}), InputError) << text;
  }
}

}  // namespace
}  // namespace tiltjudge::programs

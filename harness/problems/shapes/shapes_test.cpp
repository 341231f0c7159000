#include <gmock/gmock.h>

#include <iterator>
#include <numeric>
#include <set>
#include <sstream>

#include "harness/problems/shapes/language/language.h"
#include "harness/problems/shapes/make/maker.h"
#include "harness/problems/shapes/smaller.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::shapes {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr const char* kList = "n\na[n]\n1 <= n <= 100,000\n-10^9 <= a <= 1e9\n";
constexpr const char* kTree =
    "n\nrepeat n-1 times:\n  u v\n2 <= n <= 50000\n(u, v) is a tree on 1..n\n";
constexpr const char* kMaze = R"(n m
repeat n times:
  s
3 ≤ n, m ≤ 10
s is a word of "#.SG"
len(s) = m
s has a border of "#"
s has exactly 1 of "S"
s has exactly 1 of "G"
)";
constexpr const char* kCases = "t\nrepeat t times:\n  n\n  a[n]\n1 <= t, n <= 9\n0 <= a <= 9\n";

std::vector<std::string> some_inputs(const std::string& text, int count = 200) {
  const Shape shape = parse_shape(text, "s");
  std::vector<std::string> inputs;
  for (int position = 0; position < count; ++position) {
    RandomSource random(1, position);
    inputs.push_back(
        std::get<std::string>(make_input(shape, scale_at(position, {}, random), random)));
  }
  return inputs;
}

std::vector<long> numbers_of(const std::string& input) {
  std::istringstream in(input);
  return {std::istream_iterator<long>(in), {}};
}

std::string error_in(const std::string& text) try {
  parse_shape(text, "s");
  return "";
} catch (const InputError& error) {
  return words_for(error.message());
}

/// The line of the shape that refuses `input`, or -1.
int refusing_line(const std::string& text, const std::string& input) {
  const auto objection = read_input(parse_shape(text, "s"), input, nullptr);
  return objection ? objection->shape_line : -1;
}

std::vector<std::string> valid_cuts(const std::string& text, const std::string& input) {
  const Shape shape = parse_shape(text, "s");
  std::vector<std::string> cuts;
  for (const auto& cut : cuts_of(shape, input)) {
    if (!read_input(shape, cut(), nullptr)) cuts.push_back(cut());
  }
  return cuts;
}

TEST(ShapeLanguage, AMistakeHasItsLineAndColumn) {
  for (const auto& [text, place, words] : std::vector<std::array<std::string, 3>>{
           {"n\na[m]\n", "s:2:3", "has given m"},
           {"n\n1 <= n <= \n", "s:2:11", "a number or a name"},
           {"n\n1 <= n\n", "s:1:1", "no upper limit"},
           {"x n\nn <= 5\n0 <= x <= 1\n", "s:1:3", "no lower limit"},
           {"s\ns is a word of \"a-z\"\n", "s:1:1", "no greatest length"},
           {"s\ns is a word of \"ab\"\n1 <= s <= 5\n", "s:3:6", "len(s)"},
           {"s\ns is a word of \"a-z\n", "s:2:16", "not closed"},
           {"n\nrepeat n times\n  x\n", "s:2:15", "`:`"},
           {"n\nrepeat n times:\nx\n", "s:2:16", "indented"},
           {"n\n  m\n", "s:2:3", "indented differently"},
           {"n\n1 ≤ n ≤ 5\nn is lucky\n", "s:3:3", "no such rule"},
           {"u\nv\n(u, v) is distinct\n", "s:3:1", "one line"},
           {"# nothing\n", "s:1:1", "no line of input"},
           {"n\n1 <= n <= " + std::string(5000, '('), "s:2:", "at most"}}) {
    EXPECT_THAT(error_in(text), AllOf(StartsWith(place), HasSubstr(words))) << text;
  }
}

TEST(ShapeReader, NamesTheLineThatAnInputBreaks) {
  EXPECT_EQ(refusing_line(kList, "2\n-1000000000 7\n"), -1);
  EXPECT_EQ(refusing_line(kList, "0\n\n"), 3);
  EXPECT_EQ(refusing_line(kList, "1\n1000000001\n"), 4);
  EXPECT_EQ(refusing_line(kList, "3\n1 2\n"), 2);
  EXPECT_EQ(refusing_line(kList, "1\n1 2\n"), 2);
  EXPECT_EQ(refusing_line(kList, "1\n1\n1\n"), 0);
  EXPECT_NE(refusing_line(kList, "1\n007\n"), -1);
  EXPECT_NE(refusing_line(kList, "1\n1.5\n"), -1);
  EXPECT_EQ(refusing_line(kTree, "4\n1 2\n3 2\n4 1\n"), -1);
  EXPECT_EQ(refusing_line(kTree, "4\n1 2\n3 2\n3 1\n"), 5);
  EXPECT_EQ(refusing_line(kMaze, "3 4\n####\n#SG#\n####\n"), -1);
  EXPECT_EQ(refusing_line(kMaze, "3 4\n####\n#SG.\n####\n"), 7);
  EXPECT_EQ(refusing_line(kMaze, "3 4\n####\n#SS#\n####\n"), 8);
}

TEST(ShapeMaker, StartsSmallAndGoesOnToEdgesTiesAndExtremes) {
  const std::vector<std::string> inputs = some_inputs(kList, 400);
  std::set<long> sizes;
  std::set<long> values;
  int all_equal = 0;
  for (const std::string& input : inputs) {
    const std::vector<long> numbers = numbers_of(input);
    ASSERT_EQ(std::ssize(numbers), numbers[0] + 1);
    sizes.insert(numbers[0]);
    values.insert(numbers.begin() + 1, numbers.end());
    all_equal += numbers[0] > 3 && std::set(numbers.begin() + 1, numbers.end()).size() == 1;
  }
  for (int index = 0; index < 8; ++index) EXPECT_LE(numbers_of(inputs[index])[0], 3);
  EXPECT_EQ(*sizes.begin(), 1);
  EXPECT_GT(*sizes.rbegin(), 20);
  EXPECT_EQ(*values.begin(), -1'000'000'000);
  EXPECT_EQ(*values.rbegin(), 1'000'000'000);
  EXPECT_GT(all_equal, 0);
  EXPECT_EQ(inputs, some_inputs(kList, 400));
}

TEST(ShapeMaker, TreesReachEveryVertex) {
  for (const std::string& input : some_inputs(kTree)) {
    const std::vector<long> numbers = numbers_of(input);
    ASSERT_EQ(std::ssize(numbers), 2 * numbers[0] - 1);
    std::set<long> reached{1};
    for (long round = 0; round < numbers[0]; ++round) {
      for (std::size_t end = 1; end < numbers.size(); end += 2) {
        if (reached.contains(numbers[end]) || reached.contains(numbers[end + 1]))
          reached.insert({numbers[end], numbers[end + 1]});
      }
    }
    EXPECT_EQ(std::ssize(reached), numbers[0]) << input;
    EXPECT_EQ(*reached.rbegin(), numbers[0]);
  }
}

TEST(ShapeMaker, KeepsLimitsThatTieValuesTogether) {
  const std::string shape =
      "k n m\na[n]\n1 <= k < n <= 30\n1 <= m <= 30\nn*m <= 40\n1 <= a <= 99\nsum(a) <= 500\n"
      "a is distinct\na is sorted\nm is odd\n";
  for (const std::string& input : some_inputs(shape)) {
    const std::vector<long> all = numbers_of(input);
    EXPECT_LT(all[0], all[1]);
    EXPECT_LE(all[1] * all[2], 40);
    EXPECT_EQ(all[2] % 2, 1);
    EXPECT_LE(std::accumulate(all.begin() + 3, all.end(), 0L), 500);
    EXPECT_EQ(std::adjacent_find(all.begin() + 3, all.end(), std::greater_equal()), all.end());
  }
}

TEST(ShapeMaker, KeepsStepsPrimesAndDistinctLetters) {
  const std::string shape =
      "a p s\n-99 <= a <= 99\na is a multiple of 25\n8 <= p <= 16\np is prime\n"
      "s is a word of \"a-c\"\nlen(s) = 3\ns has no repeated letter\n";
  for (const std::string& input : some_inputs(shape))
    EXPECT_THAT(input,
                ::testing::MatchesRegex("(0|-?(25|50|75)) 1[13] (abc|acb|bac|bca|cab|cba)\n"));
}

TEST(ShapeMaker, WritesCommandsTimesAndSentinels) {
  const std::string shape = R"(repeat 1..6 times:
  one of:
    "at" h":"m
    "pay" x
0
0 <= h <= 23
0 <= m <= 59
h, m have 2 digits
x has 2 decimals
0 <= x <= 1
)";
  for (const std::string& input : some_inputs(shape)) {
    EXPECT_THAT(input, ::testing::MatchesRegex(
                           "((at [0-2][0-9]:[0-5][0-9]|pay (0\\.[0-9]{2}|1\\.00))\n){1,6}0\n"));
  }
}

TEST(ShapeMaker, TheLargestInputsAreAtTheLimits) {
  RandomSource random(1);
  const std::string permutation = "n\na[n]\n1 <= n <= 3000\na is a permutation of 1..n\n";
  for (int kind = 0; kind < kLargestKinds; ++kind) {
    const auto numbers =
        numbers_of(std::get<std::string>(make_largest(parse_shape(permutation, ""), kind, random)));
    EXPECT_EQ(numbers[0], 3000);
    EXPECT_EQ(std::set(numbers.begin() + 1, numbers.end()).size(), 3000U);
  }
  const Shape cases = parse_shape(
      "t\nrepeat t times:\n  n\n  a[n]\n1 <= t <= 100\n1 <= n <= 2000\nsum(n) <= 2000\n0 <= a <= "
      "9\n",
      "");
  EXPECT_THAT(std::get<std::string>(make_largest(cases, 0, random)), StartsWith("1\n2000\n"));
}

TEST(ShapeMaker, LimitsThatContradictGiveTheLine) {
  RandomSource random(1);
  const Made made = make_input(parse_shape("n\n1 <= n <= 5\n7 <= n\n", ""), {}, random);
  EXPECT_EQ(std::get<Objection>(made).shape_line, 3);
}

TEST(ShapeCuts, TakeOutPartsAndPutTheirCountsRight) {
  EXPECT_THAT(valid_cuts(kCases, "3\n1\n5\n2\n6 7\n1\n8\n"),
              AllOf(Contains("1\n2\n6 7\n"), Contains("3\n1\n5\n1\n7\n1\n8\n")));
  EXPECT_THAT(valid_cuts(kTree, "4\n1 2\n1 3\n3 4\n"), Contains("3\n1 2\n2 3\n"));
  EXPECT_THAT(valid_cuts(kMaze, "3 5\n#####\n#S.G#\n#####\n"), Contains("3 4\n####\n#SG#\n####\n"));
  EXPECT_THAT(valid_cuts("n\na[n]\n1 <= n <= 9\na is a permutation of 1..n\n", "3\n2 3 1\n"),
              Contains("2\n2 1\n"));
}

}  // namespace
}  // namespace tiltjudge::shapes

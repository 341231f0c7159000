#include "harness/problems/shapes/infer/infer.h"

#include <gmock/gmock.h>

#include <iterator>
#include <sstream>

#include "harness/problems/shapes/language/language.h"
#include "harness/problems/shapes/reader.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::shapes {
namespace {

/// A bar stands for a line end, and an arrow parts an input from its answer.
Inferred inferred_from(const std::vector<std::string>& texts, const IsTaken& is_taken = {}) {
  std::vector<Sample> samples;
  for (const std::string& text : texts) {
    const std::string lines = replaced(text, "|", "\n");
    const std::size_t arrow = lines.find(" -> ");
    samples.push_back(
        {"", lines.substr(0, arrow) + '\n', arrow == lines.npos ? "" : lines.substr(arrow + 4)});
  }
  Inferred inferred = infer_shape(samples, is_taken);
  for (const Sample& sample : samples)
    EXPECT_FALSE(read_input(parse_shape(inferred.shape, ""), sample.input, nullptr))
        << inferred.shape;
  return inferred;
}

void expect_shape(const std::vector<std::string>& samples, const std::string& layout,
                  const std::vector<std::string>& statements = {}) {
  const std::string shape = inferred_from(samples).shape;
  EXPECT_EQ(replaced(shape.substr(0, shape.find("\n\n")), "\n", "|"), layout);
  for (const std::string& statement : statements)
    EXPECT_THAT(split_lines(shape), ::testing::Contains(statement)) << shape;
}

TEST(Inference, CountsAndWhatTheyCount) {
  expect_shape({"5 3|20 -4 20 7 1"}, "n a|b[n]", {"a < n", "-4 <= b <= 20"});
  expect_shape({"3|10 40|70 20|30 30"}, "n|repeat n times:|  x y");
  expect_shape({"3|2 50 60|1 70|4 10 20 20 40"}, "n|repeat n times:|  m a[m]");
  expect_shape({"4|70|30 80|80 10 0|20 70 40 40"}, "n|repeat n times:|  a[position]");
}

TEST(Inference, OrdersPermutationsAndRanges) {
  expect_shape({"5|3 1 5 2 4"}, "n|a[n]", {"a is a permutation of 1..n"});
  expect_shape({"4|10 25 26 90"}, "n|a[n]", {"a is sorted", "a is distinct"});
  expect_shape({"5 3|90 10 10 70 20|1 3|2 2|4 5 -> 1|2|3"}, "n m|a[n]|repeat m times:|  u v",
               {"1 <= u, v <= n", "u <= v"});
}

TEST(Inference, GridsAndStrings) {
  expect_shape({"4 5|#####|#S..#|#.#G#|#####", "3 4|####|#GS#|####"}, "n m|repeat n times:|  s",
               {"len(s) = m", "s has a border of \"#\"", "s has exactly 1 of \"S\""});
  expect_shape({"3 4|1011|0110|1101"}, "n m|repeat n times:|  s", {"s is a word of \"01\""});
  expect_shape({"4|0 1 0 1|1 0 1 1|0 1 0 0|1 1 0 0"}, "n|repeat n times:|  a[n]",
               {"0 <= a <= 1", "a is symmetric", "a has a diagonal of 0"});
  expect_shape({"6|(()())"}, "n|s", {"len(s) = n", "s is balanced"});
  expect_shape({"09:30 17:05", "11:45 23:00"}, "a\":\"b c\":\"d", {"a has 2 digits"});
}

TEST(Inference, TreesAndGraphs) {
  expect_shape({"5|1 2|3 2|2 5|4 5"}, "n|repeat n-1 times:|  u v", {"(u, v) is a tree on 1..n"});
  expect_shape({"4 5|0 1 70|1 2 15|3 2 70|0 3 20|2 0 90"}, "n m|repeat m times:|  u v x",
               {"(u, v) is a connected graph on 0..n-1", "(u, v) has no repeated edge", "u != v"});
}

TEST(Inference, CasesAndSentinels) {
  expect_shape({"2|3|50 10 10|4|70 70 20 90"}, "t|repeat t times:|  n|  a[n]", {"1 <= t <= 8"});
  expect_shape({"3|50 10 10|4|70 70 20 90|0"}, "repeat 1..5 times:|  n|  a[n]|0");
  expect_shape({"10 20|70 40|55 90|0 0"}, "repeat 1..5 times:|  x y|0 0");
  expect_shape({"10 20|70 40|55 90", "30 30"}, "repeat 1..5 times:|  x y");
}

TEST(Inference, Commands) {
  expect_shape({"5|push 10|push 30|pop|size|push 20"},
               "n|repeat n times:|  one of:|    \"pop\"|    \"push\" x|    \"size\"");
  expect_shape({"6 5|1 2 500|2 1 6|1 5 900|2 3 4|2 2 2 -> 1|2|3"},
               "a n|repeat n times:|  one of:|    1 x y|    2 z x2");
}

TEST(Inference, TheReferenceSaysWhichNumberCounts) {
  for (const int counter : {0, 1}) {
    const auto is_taken = [&](const std::string& input) {
      std::istringstream in(input);
      const std::vector<long> numbers(std::istream_iterator<long>(in), {});
      return std::ssize(numbers) == 2 + numbers[counter];
    };
    EXPECT_THAT(inferred_from({"4 4|70 10 10 30"}, is_taken).shape,
                ::testing::StartsWith(counter == 0 ? "n a\nb[n]\n" : "a n\nb[n]\n"));
  }
  EXPECT_THROW(inferred_from({"4 4|70 10 10 30"}, [](auto&) { return false; }), InputError);
}

TEST(Inference, TheCoreKeepsTheRangesOfTheSamples) {
  const Inferred inferred = inferred_from({"5|140 170 140 900 300"});
  const auto allows = [](const std::string& shape) {
    return !read_input(parse_shape(shape, ""), "2\n1 1\n", nullptr);
  };
  EXPECT_TRUE(allows(inferred.shape));
  EXPECT_FALSE(allows(inferred.core));
}

}  // namespace
}  // namespace tiltjudge::shapes

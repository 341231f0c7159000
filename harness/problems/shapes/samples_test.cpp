#include "harness/problems/shapes/samples.h"

#include <gmock/gmock.h>

#include "harness/source/encoding.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"

namespace tiltjudge::shapes {
namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

Pairs pairs_of(const std::vector<Sample>& samples) {
  Pairs pairs;
  for (const Sample& sample : samples) pairs.emplace_back(sample.input, sample.answer);
  return pairs;
}

TEST(Samples, AFileReadsTheSameHoweverItWasSaved) {
  for (const std::string& bytes :
       {std::string("2\n1 2\n"), std::string("2\r\n1 2"),
        std::string("\xEF\xBB\xBF\n2 \n1 2\t\n\n"), std::string("2\n1\u00A02\n"),
        "\xFF\xFE" + source::encode("2\r\n1 2\r\n", "UTF-16LE")})
    EXPECT_EQ(pairs_of(samples_in(bytes, "a")), (Pairs{{"2\n1 2\n", ""}}));
  EXPECT_THROW(samples_in(" \n", "a"), InputError);
}

TEST(Samples, APastedPageGivesEachInputAndAnswer) {
  const std::string baekjoon =
      "문제\n합을 구하라.\n\n입력\n첫째 줄에 N\n\n출력\n합\n\n예제 입력 1 복사\n2\n1 2\n예제 출력 "
      "1 \n3\n"
      "1과 2를 더한다.\n예제 입력 2\n1\n5\n예제 출력 2\n5\n출처\n대회\n";
  for (const std::string& page :
       {baekjoon, source::encode(baekjoon, "CP949"),
        std::string(
            "Input\nA count.\nOutput\nThe sum.\nExamples\ninputCopy\n2\n1 2\noutputCopy\n3\n"
            "Input\nCopy\n1\n5\nOutput\nCopy\n5\nNote\nAdd them.\n"),
        std::string(
            "## Sample Input 1\n```\n2\n1 2\n```\n## Sample Output 1\n```\n3\n```\n\nIt is 3.\n"
            "## Sample Input 2\n```\n1\n5\n```\n## Sample Output 2\n5\n")}) {
    const std::vector<Sample> samples = samples_in(page, "a");
    ASSERT_EQ(samples.size(), 2U) << page;
    EXPECT_EQ(samples[0].input, "2\n1 2\n");
    EXPECT_THAT(samples[0].answer, ::testing::StartsWith("3\n"));
    EXPECT_EQ(pairs_of(samples)[1], Pairs::value_type("1\n5\n", "5\n"));
  }
}

TEST(Samples, AFolderGivesItsInputsWithTheirAnswers) {
  for (const auto& [input, answer] : Pairs{{"sample-1.in", "sample-1.out"},
                                           {"1.in", "1.ans"},
                                           {"input1.txt", "output1.txt"},
                                           {"in1", "out1"},
                                           {"입력1.txt", "출력1.txt"}}) {
    const TempFolder folder;
    write_file(folder.path() / input, "1\n");
    write_file(folder.path() / answer, "2\n");
    write_file(folder.path() / "main.py", "print(2)\n");
    EXPECT_EQ(pairs_of(read_samples(folder.path())), (Pairs{{"1\n", "2\n"}})) << input;
  }
  EXPECT_THROW(read_samples(TempFolder().path()), InputError);
}

}  // namespace
}  // namespace tiltjudge::shapes

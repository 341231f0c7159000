#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/source/pastes.h"
#include "harness/submissions/posts.h"
#include "harness/submissions/problem_numbers.h"
#include "harness/support/errors.h"

namespace tiltjudge::submissions {
namespace {

using ::testing::ElementsAre;

/// "LANGUAGE FIRST-LAST" for each.
std::vector<std::string> places(const std::vector<Block>& blocks) {
  std::vector<std::string> all;
  all.reserve(blocks.size());
  for (const Block& block : blocks)
    all.push_back(block.language + ' ' + std::to_string(block.first_line) + '-' +
                  std::to_string(block.last_line()));
  return all;
}

auto found_in(const std::string& text) { return places(programs_in_text(text, "")); }

TEST(Posts, FindsEachWholeProgramAndNoSnippet) {
  EXPECT_THAT(
      found_in("# 풀이\n```\n5 5\n#####\n```\n```py\ndx = [0, 1]\n```\nsee ```x``` here\n"
               "```\nn = input()\nprint(n)\n```\n~~~ C++\n#include <cstdio>\nint main() {}\n~~~\n"),
      ElementsAre("python 11-12", "c++ 15-16"));
}

TEST(Posts, JoinsAProgramThatIsToldInPieces) {
  const auto programs = programs_in_text(
      "```cpp\n#include <cstdio>\nint f();\n```\n그리고\n```cpp\nint main() {}\n```\n", "");
  ASSERT_EQ(programs.size(), 1);
  EXPECT_EQ(programs[0].text(), "\n#include <cstdio>\nint f();\n\n\n\nint main() {}\n");
}

TEST(Posts, TakesOffTheIndentOfAListAndMarkup) {
  EXPECT_EQ(programs_in_text("1. 코드\n   ```python\n   print(input())\n   ```\n", "").at(0).text(),
            "\n\nprint(input())\n");
  EXPECT_EQ(programs_in_text("<p>x</p>\n<pre><code>print(input() &lt; <b>'a'</b>)</code></pre>", "")
                .at(0)
                .text(),
            "\nprint(input() < 'a')\n");
}

TEST(Posts, FindsCodeBetweenProse) {
  EXPECT_THAT(found_in("왜 틀렸는지 모르겠습니다 (예제는 맞음)\n5 5\n#####\n\nimport "
                       "sys\n'''\n이것은 주석 입니다\n'''\nn = input()  # 입력을 받는다\n"
                       "print('답 은')\n\nCan someone tell me why (please)?\n"),
              ElementsAre("python 5-10"));
  EXPECT_THAT(found_in("Here is my own code for it:\n#include <stdio.h>\n/*\n구슬을 "
                       "굴린다\n*/\nint main() {\n}\n감사합니다\n"),
              ElementsAre("c 2-7"));
  EXPECT_THAT(found_in("그냥 글입니다.\n"), ElementsAre());
}

TEST(Notebooks, KeepsTheLinesOfTheFileAndSplitsAtANewInput) {
  const std::string cell = "{\"cell_type\": \"code\",\n\"source\": [\n";
  const auto programs =
      programs_in_notebook("{\"cells\": [" + cell + "\"%load_ext x\\n\",\n\"import sys\"]}," +
                               cell + "\"print(input())\"]}," + cell + "\"print(2 * input())\"]}]}",
                           "a.ipynb");
  ASSERT_EQ(programs.size(), 2);
  EXPECT_EQ(programs[0].text(), "\n\n\nimport sys\n\nprint(input())\n");
  EXPECT_EQ(programs[1].text(), "\n\n\nimport sys\n\n\n\nprint(2 * input())\n");
  EXPECT_THROW(programs_in_notebook("{\"cells\": [", "a.ipynb"), InputError);
}

TEST(Posts, KeepTheLinesThatTagsMake) {
  for (const char* post :
       {"<pre>if input() &lt; 'a':<br/>  print(&#91;1&#x5D;)</pre>",
        "<p>if input() &lt; 'a':<BR>&nbsp;&nbsp;print([1])</p>",
        "<div><div>if&nbsp;input() &lt; 'a':</div><div>&#160; <b>print</b>([1])</div></div>"}) {
    const std::vector<Block> programs = programs_in_text(post, "");
    ASSERT_EQ(programs.size(), 1) << post;
    EXPECT_EQ(programs[0].text(), "if input() < 'a':\n  print([1])\n");
  }
}

TEST(Pastes, LoseTheirLineNumbersAndKeepTheirIndents) {
  const std::string code = "if a:\n    b\n\nc\nd\ne\n";
  for (const char* paste : {"8 if a:\n9     b\n10\n11 c\n12 d\n13 e\n",
                            " 8  if a:\n 9      b\n10\n11  c\n12  d\n13  e\n",
                            "8.  if a:\n9.      b\n10.\n11. c\n12. d\n13. e\n",
                            "8\tif a:\n9\t    b\n10\t\n11\tc\n12\td\n13\te\n",
                            "if\u00A0a:\n\u00A0 \u00A0 b\n\n\u200Bc\nd\ne\n"})
    EXPECT_EQ(source::cleaned_paste(paste).text, code) << paste;
  EXPECT_EQ(source::cleaned_paste(code + "출처: https://blog.example/1\n").text, code + '\n');
  EXPECT_TRUE(source::cleaned_paste(code + "1,\n2,\n3,\n").removed.empty());
}

TEST(ProblemNumbers, TheNearestPlainOneDecides) {
  const std::array<std::string_view, 2> ours{"13459", "13460"};
  const auto number = [&](const char* path) { return problem_number_of(path, ours, 3); };
  EXPECT_EQ(number("/백준/Gold/13459.\u2005구슬\u2005탈출/구슬.py"), "13459");
  EXPECT_EQ(number("/13460/Gold/14502.\u2005연구소/연구소.py"), "14502");
  EXPECT_EQ(number("/a/BOJ13460_try2.java"), "13460");
  EXPECT_EQ(number("/13460/kim_1234.c"), "13460");
  EXPECT_EQ(number("/a/p14502.c"), "14502");
  EXPECT_EQ(number("/a/boj2003.py"), "2003");
  EXPECT_EQ(number("/boj2023/main.py"), "");
  EXPECT_EQ(number("/1/120802.\u2005합/합.py"), "120802");
  EXPECT_EQ(number("/2024/20231234/134600.c"), "");
  EXPECT_EQ(number("/run-1234/a/b/main.c"), "");
}

}  // namespace
}  // namespace tiltjudge::submissions

#include "harness/submissions/markdown.h"

#include <gmock/gmock.h>

#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::submissions {
namespace {

std::string only_program_in(const std::string& post) {
  const std::vector<Block> programs = programs_in_text(post, "");
  return programs.size() == 1 ? programs[0].text() : std::to_string(programs.size()) + " programs";
}

TEST(Markdown, AFenceMayOpenOnTheLineOfAListMark) {
  EXPECT_EQ(only_program_in("1. ```\n   5 5\n   ```\n```py\nprint(input())\n```\n"),
            "\n\n\n\nprint(input())\n");
  EXPECT_EQ(only_program_in("> - ```py\n>   if input() < 'a':\n>     print([1])\n>   ```\n"),
            "\nif input() < 'a':\n  print([1])\n");
}

TEST(Markdown, AnIndentedOrShorterFenceClosesNothing) {
  const std::string indented = "'''\n    ```\n'''\nprint(input())\n";
  EXPECT_EQ(only_program_in("```py\n" + indented + "```\n"), '\n' + indented);
  const std::string shorter = "'''\n```\n'''\nprint(input())\n";
  EXPECT_EQ(only_program_in("````py\n" + shorter + "````\n"), '\n' + shorter);
}

TEST(Markdown, FindsAFenceThatIsWrapped) {
  for (const char* post : {"=== \"Python\"\n\n    ```py\n    print(input())\n    ```\n",
                           "````md\nSee:\n```py\nprint(input())\n```\n````\n",
                           "<details>\n<summary>A</summary>\n```py\nprint(input())\n```\n",
                           "A\nB\n{% highlight python %}\nprint(input())\n{% endhighlight %}\n",
                           "A\nB\n```\nprint(input())"})
    EXPECT_EQ(only_program_in(post), "\n\n\nprint(input())\n") << post;
}

TEST(Markdown, RefusesDeepNestingAndNoLongRule) {
  const std::string marks(200'000, '>');
  for (const char* mark : {">", "- ", "1. ", "> * "})
    EXPECT_THROW(fenced_blocks(replaced(marks, ">", mark) + "x\n"), InputError) << mark;
  EXPECT_EQ(fenced_blocks(std::string(500, '>') + "```\n").size(), 1);
  EXPECT_EQ(fenced_blocks(replaced(marks, ">", "-") + "\n```\n").size(), 1);
}

}  // namespace
}  // namespace tiltjudge::submissions

#include "harness/submissions/markup.h"

#include <gmock/gmock.h>

#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::submissions {
namespace {

std::string only_program_on(const std::string& page) {
  const std::vector<Block> programs = programs_in_page(page, "");
  return programs.size() == 1 ? programs[0].text() : std::to_string(programs.size()) + " programs";
}

TEST(Html, ReadsEveryEntityAndABareLessThan) {
  EXPECT_EQ(only_program_on("<pre>if input() < 0:\n&emsp;print('&#44032;' &#X2B; a &plus; b && c)"),
            "if input() < 0:\n    print('가' + a + b && c)\n");
}

TEST(Html, ReadsCodeAsHighlightersWriteIt) {
  for (const char* page : {
           "<pre><span>if</span> input():<br>\n  <b>print</b>(1)<button>Copy</button></pre>",
           "<PRE><span class=linenos>1</span>if input():\n<span class=linenos>2</span>  print(1)",
           "<table><tr><td><pre>1<br>2</pre><td><pre><i>if input():</i><br><i>  print(1)</i><br>",
           "<table><tr><td>1<td>if input():</tr>\n  <tr><td>2<td>  print(1)</table>",
           "<table><td><div>1</div><div>2</div><td><div>if input():</div><div>&nbsp; print(1)",
           "<ol><li>if input():</li> \n <li>  print(1)</li></ol>",
           "<div><pre>if input():</pre><pre>  print(1)</pre></div>",
           "<p>if input():<br>\n        &nbsp;&nbsp;print(1)</p>",
           "<p>if\n   input():<br>&nbsp;&nbsp;print(1)</p>",
           "<p>if input():<br />\n  print(1)</p>",
       })
    EXPECT_EQ(only_program_on(page), "if input():\n  print(1)\n") << page;
}

TEST(Html, KeepsTheLinesOfTheFile) {
  EXPECT_EQ(only_program_on("<p>a</p><p>b</p><p>c</p>\n<pre\n>\na = input()\n\nprint(a)\n</pre>"),
            "\n\n\na = input()\n\nprint(a)\n");
  EXPECT_EQ(only_program_on("<div>\n  <div>a = input()</div>\n\n  <div>print(a)</div>\n</div>"),
            "\na = input()\n\nprint(a)\n");
}

TEST(Html, LeavesOutTitlesAndWhatIsNotShown) {
  for (const char* above :
       {"<title>Marbles (BFS)</title><h1>Marbles (BFS)</h1>", "<p>Lab 3 (BFS): Kim</p>",
        "<script>f();</script><style>p {}</style><!-- g(); --><p style='display: none'>h()</p>"})
    EXPECT_EQ(only_program_on(above + std::string("\n<p>print(input())</p>")), "\nprint(input())\n")
        << above;
  EXPECT_EQ(only_program_on("<p>print(input())</p><h2>B</h2><p>print(input())</p>"), "2 programs");
}

TEST(Html, ReadsPastDrawings) {
  for (const char* drawing : {"<table><SVG><desc><![CDATA[a]]>f()</svg></table>",
                              "<table><math\f><select><mo><select><table></math></table>"})
    EXPECT_EQ(only_program_on(drawing + std::string("<p>print(input())</p>")), "print(input())\n");
}

TEST(Html, RefusesDeepNestingAndNoLongPage) {
  const std::string marks(200'000, '.');
  for (const char* tags : {"<div>", "<b>", "<ul><li>", "<table><td>", "<i><div><!--</div>-->"})
    EXPECT_THROW(page_of(replaced(marks, ".", tags)), InputError) << tags;
  EXPECT_EQ(page_of(replaced(marks.substr(0, 2000), ".", "<p>a")).sections[0].lines.size(), 2000);
}

}  // namespace
}  // namespace tiltjudge::submissions

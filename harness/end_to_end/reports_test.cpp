// What `check` writes for people, programs and CI servers, with hostile names and output.
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "harness/end_to_end/test_support.h"
#include "harness/support/display.h"
#include "harness/support/text.h"

namespace tiltjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class Reports : public EndToEnd {
 protected:
  Reports() {
    write("class/구슬 탈출.c", accepted("bfs.c"));
    write("class/a,\x1b[2J<b>\xff.c", R"(#include <stdio.h>
      int main(void) { puts("\x1b[2J\xff]]>\n::error::forged\n```\n##[error]forged"); })");
    write("class/broken.c", "int main( {");
    write("class/README.md", "# Not a solution");
  }

  Ran check_class(const Words& more) {
    Words arguments{"check", "class", "--seed", "1", "--boards", "50"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return tiltjudge(arguments);
  }
};

TEST_F(Reports, AFolderEndsWithAnAlignedTableAndTotals) {
  const Ran ran = check_class({});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, AllOf(HasSubstr("3 solutions: 1 AC, 1 WA, 1 CE"), Not(HasSubstr("\x1b")),
                             Not(HasSubstr("\xff"))));
  const std::string table = ran.out.substr(ran.out.find("\nverdict ") + 1);
  const auto lines = split_lines(table);
  const auto column_of = [&](int line, const char* word) {
    return display_width(lines[line].substr(0, lines[line].rfind(word)));
  };
  EXPECT_EQ(column_of(1, "C  "), column_of(0, "language"));
  EXPECT_EQ(column_of(3, "C  "), column_of(0, "language"));
}

TEST_F(Reports, JsonIsValidAndAloneOnStandardOutput) {
  const nlohmann::json results = check_class({"--json", "-"}).json()["results"];
  ASSERT_EQ(results.size(), 3U);
  EXPECT_THAT(results[0]["counterexample"]["actual"].get<std::string>(),
              HasSubstr("::error::forged"));
  EXPECT_THAT(results[1]["message"].get<std::string>(), HasSubstr("broken.c:1"));
  EXPECT_EQ(results[2]["name"], "class/구슬 탈출.c");
  EXPECT_GT(results[2]["worst"]["memory_kb"], 0);
}

TEST_F(Reports, JunitTellsFailuresFromErrors) {
  EXPECT_EQ(check_class({write("notes.unknown", "?"), "--junit", "out.xml"}).status, 2);
  EXPECT_THAT(read_file(path("out.xml")), AllOf(Not(HasSubstr("\x1b")), Not(HasSubstr("\xff"))));
  pugi::xml_document document;
  ASSERT_TRUE(document.load_file(path("out.xml").c_str()));
  EXPECT_EQ(
      document.select_nodes("/testsuites/testsuite[@tests=4][@failures=2][@errors=1]/testcase")
          .size(),
      4U);
  EXPECT_THAT(document.select_node("//failure[@type='WA']").node().text().get(),
              HasSubstr("\n###"));
  EXPECT_EQ(document.select_nodes("//testcase[@name='notes.unknown']/error").size(), 1U);
}

TEST_F(Reports, GithubGetsAnnotationsThatASolutionCannotForge) {
  set_environment("GITHUB_ACTIONS", "true");
  set_environment("GITHUB_STEP_SUMMARY", path(write("summary.md", "earlier step\n")));
  const std::string log = check_class({}).out;
  Words commands;
  for (const std::string_view line : split_lines(log)) {
    if (trimmed(line).starts_with("::")) commands.emplace_back(line);
  }
  ASSERT_EQ(commands.size(), 2U);
  EXPECT_THAT(commands[0], AllOf(HasSubstr("::error file=class/a%2C"), HasSubstr("%0A###")));
  EXPECT_THAT(commands[1], HasSubstr("::error file=class/broken.c,title=CE"));
  EXPECT_THAT(log, Not(HasSubstr("##[")));
  EXPECT_THAT(read_file(path("summary.md")), AllOf(::testing::StartsWith("earlier step\n"),
                                                   HasSubstr("````text"), HasSubstr("\n#####")));
}

TEST_F(Reports, NoWrappedLineStartsWithACommandOfTheRunner) {
  std::string words;
  for (int count = 0; count < 20; ++count) words += "\u1680::x::y word ::x::y ";
  write("a.cpp", "#include <stdexcept>\nint main() { throw std::logic_error(\"" + words + "\"); }");
  const std::string log = tiltjudge({"check", "a.cpp"}).out;
  EXPECT_THAT(log, AllOf(HasSubstr("::x::y word"), Not(HasSubstr("\u1680")),
                         Not(::testing::ContainsRegex("\n *::"))));
}

TEST_F(Reports, ShardsShareOutAFolder) {
  Words names;
  for (const char* shard : {"1/2", "2/2"}) {
    const nlohmann::json report = check_class({"--shard", shard, "--json", "-"}).json();
    for (const auto& result : report["results"]) names.push_back(result["name"]);
  }
  EXPECT_THAT(names,
              ::testing::ElementsAre(HasSubstr("a,"), HasSubstr("구슬"), HasSubstr("broken")));
  EXPECT_EQ(check_class({"--shard", "4/4"}).status, 2);
}

TEST_F(Reports, NeverOverwriteASolution) {
  EXPECT_EQ(check_class({"--json", "class/broken.c"}).status, 2);
  EXPECT_EQ(read_file(path("class/broken.c")), "int main( {");
}

}  // namespace
}  // namespace tiltjudge::testing

// The diff of `fix` applies, wherever and however the solution is kept.
#include <nlohmann/json.hpp>

#include "harness/end_to_end/test_support.h"
#include "harness/support/text.h"

namespace tiltjudge::testing {
namespace {

std::string sum_with(const std::string& sign) {
  return "a, b = map(int, input().split())\nif a < 99:\n    print(\"sum\", a " + sign + " b)\n";
}

std::string in_utf16(const std::string& ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char c : replaced(ascii, "\n", "\r\n")) bytes += {c, '\0'};
  return bytes;
}

std::string fenced_after(const std::string& margin, const std::string& code) {
  return "1. Mine:\n\n" + margin + replaced("```python\n" + code + "```", "\n", '\n' + margin) +
         '\n';
}

std::string in_notebook(const std::string& code) {
  nlohmann::json lines;
  for (const std::string_view line : split_lines(code)) lines.push_back(std::string(line) + '\n');
  return nlohmann::json{{"cells", {{{"cell_type", "code"}, {"source", lines}}}}}.dump(1);
}

struct Kept {
  std::string title;
  std::string file;
  std::function<std::string(const std::string&)> saved = [](const std::string& code) {
    return code;
  };

  friend void PrintTo(const Kept& kept, std::ostream* out) { *out << kept.title; }
};

class Patches : public EndToEnd {
 protected:
  Ran fix_sum(const std::string& file) {
    for (const auto& [name, input, answer] :
         {std::tuple("p/1", "5 3\n", "sum 8\n"), std::tuple("p/2", "1 9\n", "sum 10\n")}) {
      write(name + std::string(".in"), input);
      write(name + std::string(".out"), answer);
    }
    return tiltjudge({"fix", file, "--problem", "p", "--seed", "1"});
  }
};

class EachKept : public Patches, public ::testing::WithParamInterface<Kept> {};

TEST_P(EachKept, IsPatchedByGitAndByPatch) {
  if (!is_installed("git")) GTEST_SKIP() << "no git";
  const auto& [title, file, saved] = GetParam();
  write(file, saved(sum_with("-")));
  const Ran fixed = fix_sum(title == "Absolute" ? path(file).native() : file);
  ASSERT_EQ(fixed.status, 0) << fixed.err;
  ASSERT_EQ(run({"git", "init", "-q"}).status, 0);
  for (const Words& command :
       {Words{"git", "apply"}, Words{"patch", "-p1"}, Words{"patch", "-p0"}}) {
    write(file, saved(sum_with("-")));
    const Ran applied = run(command, fixed.out);
    EXPECT_EQ(applied.status, 0) << command[1] << fixed.out << applied.out << applied.err;
    EXPECT_EQ(read_file(path(file)), saved(sum_with("+"))) << command[1];
  }
}

INSTANTIATE_TEST_SUITE_P(
    , EachKept,
    ::testing::Values(
        Kept{"InAFolder", "src/main.py"}, Kept{"Absolute", "src/main.py"},
        Kept{"Hangul", "내 풀이/구슬 탈출.py"}, Kept{"Quotes", "a \"b\"\t\\c.py"},
        Kept{"Cp949WithCrLf", "a.py",
             [](const std::string& code) {
               return replaced("# \xB1\xB8\xBD\xBD\n" + code, "\n", "\r\n");
             }},
        Kept{"CrAlone", "a.py", [](const std::string& code) { return replaced(code, "\n", "\r"); }},
        Kept{"MarkAndNoLastLf", "a.py",
             [](const std::string& code) { return "\xEF\xBB\xBF" + std::string(trimmed(code)); }},
        Kept{"Utf16", "a.py", in_utf16},
        Kept{"IndentedInAPost", "a.md",
             [](const std::string& code) { return fenced_after("   ", code); }},
        Kept{"QuotedInAPost", "a.md",
             [](const std::string& code) { return fenced_after("> ", code); }},
        Kept{"Page", "a.html",
             [](const std::string& code) {
               return "<pre>" + replaced(replaced(code, "<", "&lt;"), "\"", "&quot;") + "</pre>\n";
             }},
        Kept{"Notebook", "a.ipynb", in_notebook}),
    ::testing::PrintToStringParamName());

TEST_F(Patches, SayWhenTheyAreOfTheProgramAlone) {
  const Ran fixed = fix_sum(
      write("a.html", "<pre>" + replaced(sum_with("-"), "print", "<b>print</b>") + "</pre>\n"));
  EXPECT_THAT(fixed.err, ::testing::HasSubstr("cannot be written back"));
  EXPECT_THAT(fixed.out, ::testing::HasSubstr("\n+    print(\"sum\", a + b)\n"));
}

}  // namespace
}  // namespace tiltjudge::testing

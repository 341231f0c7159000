// Each language against its real toolchain, and solutions in the forms that people keep them in.
// Most are made from an accepted program by a few replacements.
#include <utility>

#include "harness/end_to_end/test_support.h"

namespace tiltjudge::testing {
namespace {

using ::testing::HasSubstr;

template <class Parameter>
class WithTool : public EndToEnd, public ::testing::WithParamInterface<Parameter> {
 protected:
  void SetUp() override {
    if (!is_installed(this->GetParam().tool)) GTEST_SKIP() << "no " << this->GetParam().tool;
  }
};

struct Language {
  std::string name;
  std::string tool;
  std::string file;
  Edits allow_eleven_tilts;

  friend void PrintTo(const Language& language, std::ostream* out) { *out << language.name; }
};

using EachLanguage = WithTool<Language>;

TEST_P(EachLanguage, TellsRightFromWrong) {
  const auto& [name, tool, file, mistake] = GetParam();
  const Words options = name == "pypy" ? Words{"--lang", name} : Words{};
  const Judged right = check(write(file, accepted(file)), options);
  EXPECT_EQ(right.verdict, "AC") << right.text;
  const Judged wrong = check(write(file, accepted(file, mistake)), options);
  EXPECT_EQ(wrong.verdict, "WA") << wrong.text;
  EXPECT_EQ(wrong.actual, "11");
}

INSTANTIATE_TEST_SUITE_P(
    , EachLanguage,
    ::testing::Values(Language{"c", "gcc", "bfs.c", {{"kLimit = 10", "kLimit = 11"}}},
                      Language{"cpp", "g++", "bfs.cpp", {{"< 10", "< 11"}}},
                      Language{"java", "javac", "Bfs.java", {{"< 10", "< 11"}}},
                      Language{"python", "python3", "bfs.py", {{"<= 10", "<= 11"}}},
                      Language{"pypy", "pypy3", "bfs.py", {{"<= 10", "<= 11"}}},
                      Language{"javascript", "node", "bfs.js", {{"<= 10", "<= 11"}}},
                      Language{"rust", "rustc", "bfs.rs", {{"< 10", "< 11"}}},
                      Language{"go", "go", "bfs.go", {{"< 10", "< 11"}}}),
    ::testing::PrintToStringParamName());

using Languages = EndToEnd;

/// Kotlin compiles slowly, so the right program is also the wrong one, for another variant.
TEST_F(Languages, KotlinTellsRightFromWrongAndWarnsOfAPackage) {
  if (!is_installed("kotlinc")) GTEST_SKIP() << "no kotlinc";
  const std::string file = write("구슬 탈출.kt", accepted("bfs.kt"));
  const Judged right = check(file);
  EXPECT_EQ(right.verdict, "AC") << right.text;
  EXPECT_EQ(right.warning_kinds, Words{"package"});
  EXPECT_EQ(check(file, {"--variant", "unbounded"}).actual, "-1");
}

TEST_F(Languages, ExecutablesRunAsTheyAre) {
  ASSERT_EQ(run({"gcc", write("a.c", accepted("bfs.c")), "-o", "right"}).status, 0);
  EXPECT_EQ(check("right").verdict, "AC");
  EXPECT_EQ(check(write("wrong", "#!/bin/sh\necho 77\n")).actual, "77");
}

TEST_F(Languages, LangChoosesTheStandard) {
  write("a.cpp", "#include <cstdio>\nint main() { std::printf(\"%ld\", __cplusplus); }\n");
  EXPECT_EQ(check("a.cpp").actual, "201703");
  EXPECT_EQ(check("a.cpp", {"--lang", "c++20"}).actual, "202002");
}

TEST_F(Languages, AShimIsAskedOnceWhereTheInterpreterIs) {
  if (!fs::exists("/usr/bin/python3")) GTEST_SKIP();
  write("shims/python3", "#!/bin/sh\necho asked >> \"$LOG\"\nexec /usr/bin/python3 \"$@\"\n");
  fs::permissions(path("shims/python3"), fs::perms::owner_all);
  set_environment("LOG", path("log"));
  set_environment("PATH", path("shims").string() + ":/usr/bin:/bin");
  for (int round = 0; round < 2; ++round) EXPECT_EQ(check(write("a.py", "print(77)")).actual, "77");
  EXPECT_EQ(read_file(path("log")), "asked\n");
}

/// A right solution, kept as `name`.
struct Form {
  std::string title;
  std::string tool;
  std::string name;
  std::string base;
  Edits edits;
  Words warnings = {};

  friend void PrintTo(const Form& form, std::ostream* out) { *out << form.title; }
};

using EachForm = WithTool<Form>;

TEST_P(EachForm, IsAcceptedUntouchedInAnyLocale) {
  const Form& form = GetParam();
  const std::string bytes = accepted(form.base, form.edits);
  set_environment("LC_ALL", "C");
  const Judged judged = check(write(form.name, bytes));
  EXPECT_EQ(judged.verdict, "AC") << judged.text;
  EXPECT_EQ(judged.warning_kinds, form.warnings);
  EXPECT_EQ(read_file(path(form.name)), bytes);
}

const std::string kCp949 = "\xB1\xB8\xBD\xBD \xC5\xBB\xC3\xE2\r\n";
const std::string kBom = "\xEF\xBB\xBF";

const std::vector<Form> kForms{
    {"CWithCp949FreopenPauseGetcharAndExit",
     "gcc",
     "구슬 탈출 2.c",
     "bfs.c",
     {{"// Breadth", "#include <stdlib.h>\r\n// " + kCp949 + "//"},
      {"return next.tilts;", R"(printf("%d", next.tilts), system("pause"), exit(0);)"},
      {"  int rows,",
       "#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nint rows,"},
      {R"(if (scanf("%10s", grid + row * kSide) != 1) return 1;)",
       R"(getchar(); for (int col = 0; col < cols; col++) scanf("%c", grid + row * kSide + col);)"}}},
    {"CppWithBom", "g++", "BOJ 13460.CPP", "bfs.cpp", {{"//", kBom + "// 구슬\r\n//"}}},
    {"JavaWithCp949PackageAndKoreanClass",
     "javac",
     "구슬 탈출.java",
     "Bfs.java",
     {{"//", "package boj.삼성;\r\n// " + kCp949 + "//"}, {"class Main", "public class 구슬탈출2"}},
     {"package", "class-name"}},
    {"JavaWithBomSystemExitAndMainInTheSecondClass",
     "javac",
     "Solution.java",
     "Bfs.java",
     {{"//", kBom + "//"},
      {"class Main", "class Marble { long id = 1L << 40; }\npublic class Main"},
      {"return state[2] + 1;", "System.out.println(state[2] + 1); System.exit(0);"}}},
    {"PythonWithCp949OpenZeroAndExit",
     "python3",
     "구슬 탈출.py",
     "bfs.py",
     {{"\"\"\"", "# coding: cp949\r\n# " + kCp949 + "\"\"\""},
      {"import sys", "import sys\nsys.setrecursionlimit(10**6)\nsys.stdin = open(0)"},
      {"return tilts", "print(tilts); exit()"},
      {"return -1", "print(-1); quit()"}}},
    {"JavaScriptWithBomReadlineAndExit",
     "node",
     "구슬 탈출.js",
     "bfs.js",
     {{"//", kBom + "const lines = [];\nrequire('readline').createInterface({input: process.stdin})"
                    ".on('line', (line) => lines.push(line)).on('close', () => { //"},
      {"require('fs').readFileSync('/dev/stdin', 'utf8')", "lines.join(' ')"},
      {"solve()));", "solve())); process.exit(); });"}}},
};

INSTANTIATE_TEST_SUITE_P(, EachForm, ::testing::ValuesIn(kForms),
                         ::testing::PrintToStringParamName());

using RealFiles = EndToEnd;

TEST_F(RealFiles, OpeningInputTxtIsNamedAndInputFileCuresIt) {
  const std::string file = write(
      "a.c", accepted("bfs.c", {{"int rows,", R"(freopen("input.txt", "r", stdin); int rows,)"}}));
  const Judged judged = check(file);
  EXPECT_EQ(judged.status, 1);
  EXPECT_THAT(judged.text, HasSubstr("--input-file input.txt"));
  EXPECT_EQ(judged.mistake, "input-file");
  EXPECT_EQ(check(file, {"--input-file", "input.txt"}).verdict, "AC");
}

TEST_F(RealFiles, AnInputFileThatIsNeverOpenedIsNotBlamed) {
  const Judged judged = check(write("a.c", R"(#include <stdio.h>
      int main(int n) { if (n > 1) freopen("input.txt", "r", stdin); return getchar(); })"));
  EXPECT_EQ(judged.verdict, "RE");
  EXPECT_THAT(judged.text, ::testing::Not(HasSubstr("input.txt")));
}

TEST_F(RealFiles, NoMainIsNamed) {
  EXPECT_THAT(check(write("a.c", "int solve(void) { return 1; }")).message, HasSubstr("no main"));
  if (!is_installed("javac")) GTEST_SKIP();
  EXPECT_THAT(check(write("A.java", "class A { void main() {} }")).message, HasSubstr("no main"));
}

TEST_F(RealFiles, JavaMessagesKeepTheUsersFileNameAndLine) {
  if (!is_installed("javac")) GTEST_SKIP();
  const Judged judged =
      check(write("풀이.java", "// " + kCp949 + "public class A {\r\nint a = ;\r\n}"));
  EXPECT_EQ(judged.verdict, "CE");
  EXPECT_THAT(judged.message, HasSubstr("풀이.java:3:"));
}

}  // namespace
}  // namespace tiltjudge::testing

#include <gmock/gmock.h>

#include "harness/source/adapt.h"
#include "harness/source/definitions.h"
#include "harness/source/encoding.h"
#include "harness/source/fingerprint.h"
#include "harness/source/imports.h"
#include "harness/source/input_output.h"
#include "harness/source/language.h"
#include "harness/source/magics.h"
#include "harness/source/prose.h"

namespace tiltjudge::source {
namespace {

using enum Syntax;
using namespace std::string_literals;
using testing::ElementsAre;

TEST(DecodeSource, GivesTheSameTextForEveryEncoding) {
  const std::string text = "// 구슬\nx\n";
  EXPECT_EQ(decode(text), text);
  EXPECT_EQ(decode("\xEF\xBB\xBF" + text), text);
  EXPECT_EQ(decode("// \xB1\xB8\xBD\xBD\r\nx\r\n"), text);
  EXPECT_EQ(decode("// 구슬\rx\r"), text);
  EXPECT_EQ(decode("\xFF\xFE/\0/\0 \0\x6C\xAD\xAC\xC2\n\0x\0\n\0"s), text);
  EXPECT_EQ(decode("// \xB1\xB8\xBD\xBD\nx\n" + text), text + text);
  EXPECT_EQ(decode(""), "");
}

TEST(DecodeSource, ABadByteSwallowsNoLineEnd) {
  EXPECT_EQ(decode("// caf\xE9\nx\n\xB1"), "// caf?\nx\n?");
}

TEST(WithUtf8Declared, RewritesOnlyADeclaration) {
  EXPECT_EQ(with_utf8_declared("#!/bin/python\n# -*- coding: cp949 -*-\nx"),
            "#!/bin/python\n# coding: utf-8\nx");
  EXPECT_EQ(with_utf8_declared("open(0, encoding='ascii')"), "open(0, encoding='ascii')");
  EXPECT_EQ(with_utf8_declared("\n\n# coding: cp949"), "\n\n# coding: cp949");
}

TEST(JavaFileStem, IsThePublicTopLevelType) {
  EXPECT_EQ(java_file_stem("class A { public class B {} } public final class 구슬<T> {}"), "구슬");
  EXPECT_EQ(java_file_stem("/* public class A */ // public class B\npublic\nenum C {}"), "C");
  EXPECT_EQ(java_file_stem(R"(class A { char c = '}'; String s = "\"} public class B"; })"),
            "Main");
  EXPECT_EQ(java_file_stem("public @Tag({A.class}) class B {}"), "B");
}

TEST(NamedInputFile, IgnoresCommentsAndOutputFiles) {
  EXPECT_EQ(named_input_file(R"(freopen("input.txt", "r", stdin);)", kC), "input.txt");
  EXPECT_EQ(named_input_file("f('r', './res/13460.in')", kPython), "./res/13460.in");
  EXPECT_EQ(named_input_file("f(); // \"input.txt\"\n/*\n\"a.in\" */", kC), "");
  EXPECT_EQ(named_input_file("#open('input.txt')\nopen('a.txt', 'w')", kPython), "");
  EXPECT_EQ(named_input_file(R"(freopen("output.txt", "w", stdout); read("/dev/stdin");)", kC), "");
}

TEST(Definitions, AreNotInCommentsOrLiterals) {
  EXPECT_TRUE(has_function("int n;main\n() {}", "main", kC));
  EXPECT_FALSE(has_function("// int main()\nf(\" main()\"); A.main(); domain();", "main", kJava));
  EXPECT_TRUE(has_main_guard("if __name__ == '__main__':", kPython));
  EXPECT_FALSE(has_main_guard("# if __name__ == '__main__':", kPython));
  EXPECT_THAT(functions_in("int f(); int g (int) { if (1) {} } /* h() {} */"), ElementsAre("g"));
}

TEST(Imports, AreNotInCommentsOrLiterals) {
  EXPECT_EQ(import_lines("import a#b\n# import c\nf('import d')", kPython), "import a  \n");
  EXPECT_TRUE(includes("# include \"lib/a.c\"", "a.c"));
  EXPECT_FALSE(includes("/*\n#include \"a.c\"\n*/\n#include \"ba.c\"", "a.c"));
  EXPECT_TRUE(opens_with_whole_library("// x\n#include <bits/stdc++.h>"));
  EXPECT_FALSE(opens_with_whole_library("#define int long\n#include <bits/stdc++.h>"));
}

TEST(GuessLanguage, TellsAnIncludeFromAComment) {
  EXPECT_EQ(guess_language("# include <stdio.h>"), "c");
  EXPECT_EQ(guess_language("#include <cstdio>"), "c++");
  EXPECT_EQ(guess_language("# include the walls\nprint(1)"), "python");
}

TEST(Prose, IsOutsideCommentsAndLiterals) {
  EXPECT_TRUE(is_prose("Here's how the marbles roll"));
  EXPECT_FALSE(is_prose("print('see how the marbles roll')  # see how the marbles roll"));
  EXPECT_THAT(quoted_lines("/**/\na /*\n*/\nb"), ElementsAre(false, true, true, false));
}

TEST(Magics, AreOnlyWhereAStatementStarts) {
  std::vector<std::string> lines{"!echo it's (\\", "more", "%time a = (7", "% 2)", "b = '''",
                                 "!x'''",          "%y"};
  remove_magics(lines);
  EXPECT_THAT(lines, ElementsAre("", "", "a = (7", "% 2)", "b = '''", "!x'''", ""));
}

TEST(Fingerprints, IgnoreCommentsAndBlanksButNotLiterals) {
  EXPECT_EQ(bare_source("a = 1; // x\n/* y */ b(\"// z\");", kCpp), "a=1;b(\"// z\");");
  EXPECT_EQ(bare_source("a = 7 // 2  # x\n'''y'''\nb = '#'", kPython), "a=7//2b='#'");
}

}  // namespace
}  // namespace tiltjudge::source

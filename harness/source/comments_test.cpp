#include "harness/source/comments.h"

#include <gmock/gmock.h>

namespace tiltjudge::source {
namespace {

using enum Syntax;

/// With a dot for each space.
std::string code_in(std::string_view text, Syntax syntax) {
  std::string code = code_only(text, syntax);
  std::replace(code.begin(), code.end(), ' ', '.');
  return code;
}

TEST(Comments, KeepEveryByteInItsPlace) {
  EXPECT_EQ(code_in("a/*\n*/b//c\nd", kC), "a..\n..b...\nd");
  EXPECT_EQ(code_in("7//2#c\nd", kPython), "7//2..\nd");
  EXPECT_EQ(without_comments("\"//\"/**/", kJava), "\"//\"    ");
}

TEST(Literals, DoNotStartAtADigitSeparator) {
  EXPECT_EQ(code_in("1'000+0xFF'FF'FF+u8'a'", kCpp), "1'000+0xFF'FF'FF+u8...");
}

TEST(Literals, MayBeRawOrTripleQuoted) {
  EXPECT_EQ(code_in("R\"x(\")\"\n)x\";", kCpp), "R......\n...;");
  EXPECT_EQ(code_in("''''\n#''';", kPython), "....\n....;");
  EXPECT_EQ(code_in("\"\"\"\n\"\n\"\"\";", kJava), "...\n.\n...;");
}

TEST(Literals, IncludeRegularExpressionsAndTemplates) {
  EXPECT_EQ(code_in("x=/[/']\\//;a/b/c", kJavaScript), "x=........;a/b/c");
  EXPECT_EQ(code_in("`//\n\\``;", kJavaScript), "...\n...;");
}

TEST(Literals, ThatAreNotClosedEndWithTheirLineOrTheText) {
  EXPECT_EQ(code_in("'a\nb\"\\", kC), "..\nb..");
  EXPECT_EQ(code_in("a/*b\n", kC), "a...\n");
}

TEST(Words, AreFoundOnlyWhole) {
  EXPECT_EQ(find_word("domain main_ main", "main"), 13U);
  EXPECT_FALSE(has_word("a b", ""));
}

}  // namespace
}  // namespace tiltjudge::source

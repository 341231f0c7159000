#include <gtest/gtest.h>

#include "harness/support/display.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

TEST(Text, ShowsWhatIsHiddenAndKeepsTheRest) {
  EXPECT_EQ(visible("구슬\x1b[2J\r\n\xFF\xE2\x80\xAE\xE2\x80\xAC\xC2\x9B##[x]"),
            "구슬\\x1b[2J\\r\n\\xff\\u202e\\u202c\\u009b##\\x5bx]");
  EXPECT_EQ(visible_line("a\n\xED\xA0\x80"), "a\\n\\xed\\xa0\\x80");
}

TEST(Text, CutsBetweenCharacters) {
  EXPECT_EQ(excerpt("구슬", 1, 4), "구... (+3 B)");
  EXPECT_EQ(excerpt("a\nb\nc", 2, 99), "a\nb\n... (+1 B)");
  EXPECT_EQ(excerpt("a\n", 1, 2), "a\n");
}

TEST(Text, CountsHangulAsTwoColumnsComposedOrNot) {
  EXPECT_EQ(display_width("a한"), 3);
  EXPECT_EQ(display_width("a\u1112\u1161\u11AB"), 3);
}

TEST(Text, QuotesForTheShell) {
  EXPECT_EQ(shell_quoted("a/b.cpp"), "a/b.cpp");
  EXPECT_EQ(shell_quoted("it's $x"), "'it'\\''s $x'");
  EXPECT_EQ(shell_quoted("a\n'\\"), R"x("$(printf -- 'a\012\047\134')")x");
}

TEST(Files, WritingReplacesThroughALinkAndLeavesNoDraft) {
  const TempFolder folder;
  write_file(folder.path() / "real", "old");
  fs::create_symlink("real", folder.path() / "link");
  write_file(folder.path() / "link", "new");
  EXPECT_EQ(read_file(folder.path() / "real"), "new");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
  EXPECT_THROW(write_file(folder.path() / "missing" / "file", ""), InputError);
  EXPECT_THROW(require_writable(folder.path()), InputError);
}

TEST(Files, ATemporaryFolderGoesEvenIfLocked) {
  fs::path path;
  {
    const TempFolder folder;
    path = folder.path();
    fs::create_directories(path / "a" / "b" / "c");
    fs::permissions(path / "a" / "b", fs::perms::none);
  }
  EXPECT_FALSE(fs::exists(path));
}

}  // namespace
}  // namespace tiltjudge

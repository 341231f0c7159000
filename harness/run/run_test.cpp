// What is read from file names and error output, with no process involved.
#include <gmock/gmock.h>

#include "harness/report/catalogue/catalogue.h"
#include "harness/run/build/digest.h"
#include "harness/run/build/scratch_files.h"
#include "harness/run/cold/causes.h"
#include "harness/run/languages/languages.h"
#include "harness/support/errors.h"

namespace tiltjudge::run {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(InputFile, MustStayInTheScratchFolder) {
  for (const char* name : {"input.txt", "./a/b.in", "a/../b"}) EXPECT_TRUE(can_be_offered(name));
  for (const char* name : {"/a", "../a", "a/../../b", "a/", ".", ".."}) {
    EXPECT_FALSE(can_be_offered(name)) << name;
  }
}

TEST(Dialect, IsNamedInAnyCaseWithAnyStandard) {
  EXPECT_EQ(dialect_named("C++20").standard, "20");
  EXPECT_EQ(dialect_named("cpp").standard, "17");
  EXPECT_EQ(dialect_named("c99").language->id, "c");
  EXPECT_EQ(dialect_named("PyPy3").language->id, "pypy");
  EXPECT_THAT([] { dialect_named("c++18"); }, ThrowsMessage<InputError>(HasSubstr("kotlin")));
}

TEST(IsSolution, TakesSourcesAndProgramsOnly) {
  const TempFolder folder;
  const auto takes = [&](const char* name, const char* bytes) {
    write_file(folder.path() / name, bytes);
    fs::permissions(folder.path() / name, fs::perms::owner_all);
    return is_solution(folder.path() / name);
  };
  for (const char* name : {"a.cpp", "B.JAVA", "구슬 탈출.py"}) EXPECT_TRUE(takes(name, "")) << name;
  for (const char* name : {"README", "a.md", "a.h", "A.class", "._a.cpp", "__init__.py"}) {
    EXPECT_FALSE(takes(name, "text")) << name;
  }
  for (const char* name : {"a.o", "liba.so", "liba.so.1"}) EXPECT_FALSE(takes(name, "\177ELF"));
  EXPECT_TRUE(takes("a.out", "\177ELF"));
  EXPECT_TRUE(takes("script", "#!/bin/sh\n"));
  EXPECT_FALSE(is_solution(folder.path()));
}

std::string exception_in(std::string_view errors) { return words_for(uncaught_exception(errors)); }

std::string report_in(std::string_view errors, std::string_view source_name) {
  return words_for(undefined_behaviour(errors, source_name));
}

TEST(UncaughtException, IsFoundAfterOtherOutput) {
  EXPECT_EQ(exception_in("x\nterminate called after throwing an instance of 'int'\n"), "int");
  EXPECT_EQ(exception_in("a: a.c:3: main: Assertion `n > 0' failed.\n"), "assertion failed: n > 0");
  EXPECT_EQ(exception_in("x\nTraceback (most recent call last):\n  File\n    f()\nOops: 1\n"),
            "Oops: 1");
  EXPECT_EQ(exception_in("thread 'main' panicked at a.rs:1:5:\nboom\n"), "panic at a.rs:1:5: boom");
  EXPECT_EQ(exception_in("panic: boom\n\ngoroutine 1 [running]:\n"), "panic: boom");
  EXPECT_EQ(exception_in("debug: panic: 3\n"), "");
}

TEST(UndefinedBehaviour, IsPlacedInTheSourceAndIsNotAPlainAbort) {
  EXPECT_EQ(report_in("==1==ERROR: AddressSanitizer: heap-use-after-free on address\n"
                      " #0 in f vector.h:9\n #1 in g a.cpp:14\n #2 in main a.cpp:20\n",
                      "a.cpp"),
            "a.cpp:14: heap-use-after-free");
  EXPECT_EQ(report_in("==1==ERROR: AddressSanitizer: ABRT on unknown\n a.cpp:3", "a.cpp"), "");
}

TEST(WithUsersName, ReplacesWholePathsOnly) {
  EXPECT_EQ(
      with_users_name("File \"/my cache/A.py\", ./A.py:3 (BA.py)", "/my cache", "A.py", "구 슬"),
      "File \"구 슬\", 구 슬:3 (BA.py)");
}

TEST(Sha256, MatchesTheStandardsExamples) {
  EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  EXPECT_EQ(sha256("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq"),
            "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
  EXPECT_EQ(sha256(std::string(1000000, 'a')),
            "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
}

}  // namespace
}  // namespace tiltjudge::run

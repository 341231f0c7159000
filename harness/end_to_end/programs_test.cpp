// Every wrong program in candidates/programs gets the verdict of its folder.
#include <algorithm>
#include <map>

#include "harness/end_to_end/test_support.h"

namespace tiltjudge::testing {
namespace {

struct WrongProgram {
  fs::path file;

  friend void PrintTo(const WrongProgram& program, std::ostream* out) {
    std::string name = program.file.filename();
    std::ranges::replace(name, '.', '_');
    *out << name;
  }
};

std::vector<WrongProgram> wrong_programs() {
  std::vector<WrongProgram> programs;
  for (const fs::path& file : files_below(source_path("candidates/programs/wrong_answer"))) {
    programs.push_back({file});
  }
  return programs;
}

class EachWrongProgram : public EndToEnd, public ::testing::WithParamInterface<WrongProgram> {};

TEST_P(EachWrongProgram, IsConvictedOnABoardThatTheReferenceAnswersOtherwise) {
  const std::map<fs::path, std::string> tools{
      {".c", "gcc"}, {".cpp", "g++"}, {".java", "javac"}, {".js", "node"}, {".py", "python3"}};
  const std::string& tool = tools.at(GetParam().file.extension());
  if (!is_installed(tool)) GTEST_SKIP() << "no " << tool;
  const Judged judged = check(GetParam().file, {"--boards", "5000", "--jobs", "1"});
  ASSERT_EQ(judged.verdict, "WA") << judged.text;
  EXPECT_EQ(tiltjudge({"solve"}, judged.board).out, judged.expected + '\n');
  EXPECT_NE(judged.actual, judged.expected);
}

INSTANTIATE_TEST_SUITE_P(, EachWrongProgram, ::testing::ValuesIn(wrong_programs()),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace tiltjudge::testing

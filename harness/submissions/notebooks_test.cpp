#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "harness/submissions/posts.h"
#include "harness/support/errors.h"

namespace tiltjudge::submissions {
namespace {

std::vector<Block> programs_in_cells(std::initializer_list<std::string> sources) {
  nlohmann::json notebook;
  for (const std::string& source : sources)
    notebook["cells"].push_back({{"cell_type", "code"}, {"source", source}});
  return programs_in_notebook(notebook.dump(), "a.ipynb");
}

TEST(Notebooks, RunOnlyTheCellsThatArePython) {
  EXPECT_EQ(programs_in_cells({"%%bash\nA=$(date)", "\n%%time\nprint(input())", "%%html\n<a b=c>"})
                .at(0)
                .text(),
            "\n\n\n\nprint(input())\n");
}

TEST(Notebooks, KeepWhatAMagicRuns) {
  EXPECT_EQ(programs_in_cells({"if a:\n  !pip install b \\\n    c\nd = !ls\nlen?\n"
                               "e = %time input()\n%time print(e)\n%timeit print(e)"})
                .at(0)
                .text(),
            "if a:\n  pass\n\nd = None\n\ne = input()\nprint(e)\n\n");
}

TEST(Notebooks, TakeNoOperatorOrTextForAMagic) {
  const std::string code =
      "a = (int(input())  # it's odd?\n%m\n!= 1)\nb = '''\n%d\n!\n'''\nc = a \\\n %m\nc %= 2\n"
      "d = c != 1\nprint('(')\n";
  EXPECT_EQ(programs_in_cells({code + "!ls"}).at(0).text(), code + '\n');
}

TEST(Notebooks, HoldTheProgramsThatTheyWrite) {
  const std::vector<Block> programs = programs_in_cells(
      {"%%writefile in.txt\n5 5", "%%writefile a.cpp\nold", "%%writefile a.cpp\n#include <cstdio>",
       "%%writefile -a a.cpp\nint main() {}",
       "!g++ a.cpp\nimport os\nprint(os.system('./a.out'))"});
  ASSERT_EQ(programs.size(), 1);
  EXPECT_EQ(programs[0].language, "c++");
  EXPECT_EQ(programs[0].text(), "\n\n\n\n\n#include <cstdio>\n\nint main() {}\n");
}

TEST(Notebooks, RefuseDeepNesting) {
  const std::string json = "{\"cells\":" + std::string(200'000, '[') + std::string(200'000, ']');
  EXPECT_THAT([&] { programs_in_notebook(json + '}', "a.ipynb"); },
              ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("error.deep-file")));
}

}  // namespace
}  // namespace tiltjudge::submissions

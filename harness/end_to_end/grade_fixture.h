// What the end-to-end tests of `grade` share.
#pragma once

#include <nlohmann/json.hpp>

#include "harness/end_to_end/test_support.h"

namespace tiltjudge::testing {

class Grading : public EndToEnd {
 protected:
  void SetUp() override {
    if (!is_installed("python3")) GTEST_SKIP() << "needs python3";
    write("right.c", accepted("bfs.c"));
    write("eleven.c", accepted("bfs.c", {{"kLimit = 10", "kLimit = 11"}}));
    write("constant.c", "#include <stdio.h>\nint main(void) { return puts(\"-1\") < 0; }\n");
  }

  void hand_in(const std::string& source, const std::string& name) {
    write("class/" + name, read_file(path(source)));
  }

  /// `script` fills the archive `z`, and may call `add(name, file)`.
  void zip(const std::string& name, const std::string& script) {
    const Ran ran = run({"python3", "-c",
                         "import zipfile\nz = zipfile.ZipFile('" + name +
                             "', 'w', zipfile.ZIP_DEFLATED)\n"
                             "def add(name, file): z.writestr(name, open(file, 'rb').read())\n" +
                             script + "\nz.close()"});
    ASSERT_EQ(ran.status, 0) << ran.err;
  }

  /// By student.
  nlohmann::json grade(const std::string& place, const Words& more = {}) {
    Words words{"grade", place, "--json", "-", "--boards", "50", "--no-suspects"};
    words.insert(words.end(), more.begin(), more.end());
    const Ran ran = tiltjudge(words);
    EXPECT_EQ(ran.status, 0) << ran.err;
    report_ = ran.json();
    said_ = ran.err;
    nlohmann::json rows;
    for (const auto& row : report_["results"]) rows[row["student"].get<std::string>()] = row;
    return rows;
  }

  nlohmann::json report_;
  std::string said_;
};

}  // namespace tiltjudge::testing

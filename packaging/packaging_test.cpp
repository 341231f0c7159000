// What ships: the installed tree, the CMake package, the .deb, the action, the manual page.
#include "harness/end_to_end/test_support.h"
#include "harness/support/text.h"

namespace tiltjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

class Packaging : public EndToEnd {
 protected:
  Packaging() {
    set_environment("BUILD", TILTJUDGE_BUILD_DIR);
    set_environment("SOURCE", source_path(""));
    set_environment("WRONG", source_path("candidates/programs/wrong_answer/eleventh_tilt.cpp"));
  }

  std::string succeed(const std::string& line) {
    const Ran ran = shell(line);
    EXPECT_EQ(ran.status, 0) << line << '\n' << ran.out << ran.err;
    return ran.out;
  }

  void install_and_move() {
    succeed(R"(cmake --install "$BUILD" --prefix "$PWD/first" && mv first 'moved prefix')");
  }

  void expect_counterexample(const std::string& line) {
    const Ran ran = shell(line);
    EXPECT_EQ(ran.status, 1) << ran.err;
    EXPECT_THAT(ran.out, HasSubstr("expected  -1\nactual    11\n"));
  }

  Words help_options(const std::string& command) {
    const std::string options =
        succeed("tiltjudge " + command + " --help | grep -oE -- '^  --[a-z-]+'");
    const auto tokens = split_tokens(options);
    return {tokens.begin(), tokens.end()};
  }

  const Words commands{"check", "try",      "fix", "grade",  "audit", "diff",
                       "solve", "validate", "gen", "export", "doctor"};
};

TEST_F(Packaging, JudgesFromAMovedPrefix) {
  install_and_move();
  expect_counterexample(R"('moved prefix/bin/tiltjudge' check "$WRONG" --seed 1)");
  EXPECT_THAT(succeed("LANG=ko_KR.UTF-8 'moved prefix/bin/tiltjudge' --help"), HasSubstr("옵션"));
}

TEST_F(Packaging, JudgesFromTheDebianPackage) {
  if (!is_installed("dpkg-shlibdeps") || !is_installed("file"))
    GTEST_SKIP() << "needs dpkg-dev and file";
  succeed(
      R"(cpack --config "$BUILD/CPackConfig.cmake" -B . && dpkg-deb --extract tiltjudge_*.deb root)");
  EXPECT_THAT(succeed("dpkg-deb --field tiltjudge_*.deb Depends"), HasSubstr("libseccomp"));
  expect_counterexample(R"(root/usr/bin/tiltjudge check "$WRONG" --seed 1)");
}

TEST_F(Packaging, TheExampleProjectGoesRedWhenItsSolverBreaks) {
  install_and_move();
  succeed(
      R"(cp -r "$SOURCE/packaging/example" . && cp "$SOURCE/candidates/programs/accepted/bfs.c" example &&
             echo 'tiltjudge_add_gate(bfs.c BOARDS 0)' >> example/CMakeLists.txt &&
             cmake -S example -B out -DCMAKE_PREFIX_PATH="$PWD/moved prefix" && cmake --build out)");
  EXPECT_THAT(succeed("cd out && ctest --output-on-failure"), HasSubstr("0 tests failed out of 3"));

  succeed("sed -i 's/tilts <= 10/tilts <= 11/' example/solver.h && cmake --build out");
  const Ran red = shell("cd out && RC_PARAMS='seed=1 max_success=2000' ctest --output-on-failure");
  EXPECT_THAT(red.out, AllOf(HasSubstr("2 tests failed out of 3"), HasSubstr("actual    11"),
                             HasSubstr("expected -1, got 11 on\n"), HasSubstr("Falsifiable")));
}

TEST_F(Packaging, AGateTakesAnotherProblem) {
  install_and_move();
  write("own/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.22)
project(own CXX)
find_package(tiltjudge REQUIRED)
enable_testing()
tiltjudge_add_gate(rejected_empty_stretch.cpp PROBLEM . OPTIONS --no-suspects)
tiltjudge_add_gate(correct_brute_force.cpp BOARDS 20
  REFERENCE correct_brute_force.cpp GENERATOR generator_random.cpp))");
  succeed(R"(cp "$SOURCE"/examples/best-stretch/*.cpp own &&
             cmake -S own -B out -DCMAKE_PREFIX_PATH="$PWD/moved prefix")");
  EXPECT_THAT(shell("cd out && ctest --output-on-failure").out,
              AllOf(HasSubstr("1 tests failed out of 2"), HasSubstr("actual    0")));
}

TEST_F(Packaging, TheActionTakesPathsWithSpaces) {
  succeed(R"(cp "$WRONG" 'my solution.cpp')");
  expect_counterexample(R"(PATHS=$'my solution.cpp\n' VARIANT=count OPTIONS='--seed 1 --boards 0' \
                           bash "$SOURCE/packaging/action.sh" tiltjudge)");
}

TEST_F(Packaging, TheActionTakesAnotherProblemAndMergesItsShards) {
  const Ran ran = shell(R"(problem=$SOURCE/examples/best-stretch
    for i in 1 2; do
      PATHS=$problem/rejected_empty_stretch.cpp VARIANT=count PROBLEM=$problem SHARD=$i/2 JSON=$i.json \
        OPTIONS='--boards 5000 --no-suspects' bash "$SOURCE/packaging/action.sh" tiltjudge >log
    done
    COMMAND=merge VARIANT=count PATHS=$'1.json\n2.json' bash "$SOURCE/packaging/action.sh" tiltjudge)");
  EXPECT_EQ(ran.status, 1) << ran.err;
  EXPECT_THAT(ran.out, HasSubstr("wrong answer"));
}

TEST_F(Packaging, TheActionsKeyFollowsTheSources) {
  const std::string describe = "RUNNER_TEMP=/t bash copy/packaging/action-build.sh describe";
  succeed(
      R"(mkdir copy; cd "$SOURCE"; cp -r CMake* cmake reference candidates harness cases packaging "$OLDPWD/copy")");
  const std::string before = succeed(describe);
  EXPECT_EQ(succeed("touch copy/reference/board.cpp; " + describe), before);
  EXPECT_NE(succeed("echo >>copy/reference/board.cpp; " + describe), before);
}

TEST_F(Packaging, ACheckoutInsideAnotherEmbedsItsOwnFiles) {
  write("part/data", "of the outer checkout");
  write("inner/part/data", "of the inner checkout");
  write("inner/CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.20)\nproject(inner CXX)\nset(CMAKE_CXX_STANDARD 20)\n"
        "include(cmake/Embed.cmake)\ninclude_directories(.)\nadd_subdirectory(part)\n");
  write("inner/part/CMakeLists.txt",
        "add_library(part)\n"
        "tiltjudge_embed(part files BASE \"${CMAKE_CURRENT_SOURCE_DIR}\" FILES data)\n");
  succeed(R"(cd inner && ln -s "$SOURCE/cmake" "$SOURCE/harness" . &&
             cmake -G Ninja -B build && cmake --build build)");
  EXPECT_EQ(succeed("grep -ao 'of the .* checkout' inner/build/part/libpart.a"),
            "of the inner checkout\n");
}

TEST_F(Packaging, TheManualPageNamesEveryOption) {
  const std::string page = succeed(R"(sed 's/\\-/-/g' "$BUILD/packaging/tiltjudge.1")");
  for (const std::string& command : commands) {
    EXPECT_THAT(page, HasSubstr(command));
    for (const std::string& option : help_options(command)) EXPECT_THAT(page, HasSubstr(option));
  }
}

TEST_F(Packaging, BashCompletesCommandsOptionsAndNames) {
  const auto complete = [&](const std::string& words) {
    return succeed(R"(source "$SOURCE/packaging/tiltjudge.bash"; COMP_WORDS=(tiltjudge )" + words +
                   R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                   _tiltjudge tiltjudge "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}")");
  };
  EXPECT_EQ(complete("d"), "diff doctor\n");
  EXPECT_EQ(complete("check --ti"), "--time --time-limit\n");
  EXPECT_EQ(complete("check --variant un"), "unbounded\n");
  EXPECT_EQ(complete("diff bitb"), "bitboard\n");
}

}  // namespace
}  // namespace tiltjudge::testing

// The programs and files that make up a problem.
#pragma once

#include <cmath>
#include <filesystem>
#include <optional>
#include <vector>

#include "harness/problems/shapes/samples.h"
#include "harness/run/settings.h"

namespace tiltjudge::programs {

inline constexpr std::size_t kLargestInput = 64 << 20;
inline constexpr std::size_t kLargestOutput = 128 << 20;
/// In a generator's arguments. Without it, the seed is the last argument.
inline constexpr std::string_view kSeedField = "{seed}";
inline constexpr int kIcpcAccepts = 42;

using Arguments = std::vector<std::string>;

/// One of the problem's programs, and how it is called.
struct Call {
  std::filesystem::path file = {};
  Arguments arguments = {};
  bool is_icpc = false;  ///< Known to accept with `kIcpcAccepts`.

  bool empty() const { return file.empty(); }
  std::string text() const {
    std::string line = file;
    for (const std::string& argument : arguments) line += ' ' + argument;
    return line;
  }
};

/// A file that holds an input, or a program that prints one.
struct FixedCase {
  std::filesystem::path file;
  std::filesystem::path answer = {};  ///< If it has one.
  Arguments arguments = {};           ///< Of the program.

  Call call() const { return {file, arguments}; }
};

/// How an output may differ from the answer, where there is no checker.
struct Leeway {
  double tolerance = 0;  ///< Absolute or relative. At 0, numbers are compared as text.
  bool ignores_case = false;
  bool ignores_spacing = false;
  /// These narrow the tolerance for one kind of error.
  double most_absolute = INFINITY;
  double most_relative = INFINITY;
};

/// Where the problem's programs find their other files. Paths are as `place_of` gives them.
struct Library {
  std::filesystem::path root = {};                  ///< A program may name any header within it.
  std::vector<std::filesystem::path> folders = {};  ///< Searched after the program's own.
  /// Files as the package's own tools would write them, in place of what is there.
  std::map<std::filesystem::path, std::string> made = {};
  /// For a program's main file, the sources that are compiled with it.
  std::map<std::filesystem::path, std::vector<std::filesystem::path>> linked = {};
  /// For a solver's main file, the folders of `--include`. From them it also gets what it includes
  /// in brackets, the sources of its headers, and its classes.
  std::map<std::filesystem::path, std::vector<std::filesystem::path>> included = {};
};

/// Tests that a package scores together.
struct TestGroup {
  struct Test {
    std::string name;  ///< The text of its `FixedCase::call`.
    double weight = 1;
  };

  std::string name;
  double points = 0;
  bool is_all_or_nothing = false;       ///< Otherwise it pays by the weight of the tests passed.
  std::vector<std::string> needs = {};  ///< Groups that must be passed whole for it to pay.
  std::vector<Test> tests = {};
};

struct Parts {
  std::string title = {};
  /// The first gives the answers. The others are asked before a solution is blamed.
  std::vector<std::filesystem::path> references = {};
  std::vector<Call> generators = {};
  /// Calls that were written to make one test. Those that prove to take a seed become generators.
  std::vector<Call> possible_generators = {};
  /// Either of these takes the place of generators. A written shape comes first.
  std::vector<shapes::Sample> samples = {};
  std::filesystem::path shape = {};
  std::vector<FixedCase> single_generators = {};
  std::vector<FixedCase> cases = {};
  std::vector<TestGroup> groups = {};  ///< Empty unless the package gives points.
  /// A set for each group of tests. An input is valid if all of any one set accept it.
  std::vector<std::vector<Call>> validators = {};
  Call checker = {};
  std::vector<std::filesystem::path> rejected = {};  ///< Solutions that are meant to fail.
  Library library = {};
  bool is_package = false;  ///< Whether a format says which of its files are tests.
  bool has_no_input = false;
  bool has_several_answers = false;  ///< So the problem says, whether or not it has a checker.
  Leeway leeway = {};

  run::Settings settings = {};  ///< Of solutions. Those of these programs follow from them.
  bool cold = false;
  bool is_timed = false;  ///< Whether accepted solutions are timed against the reference.
};

}  // namespace tiltjudge::programs

// The programs and files that make up a problem.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "harness/run/settings.h"

namespace tiltjudge::programs {

inline constexpr std::size_t kLargestInput = 64 << 20;
inline constexpr std::size_t kLargestOutput = 128 << 20;

/// A file that holds an input, or a program that prints one.
struct FixedCase {
  std::filesystem::path file;
  std::filesystem::path answer = {};  ///< If it has one.
};

/// How an output may differ from the answer, where there is no checker.
struct Leeway {
  double tolerance = 0;  ///< Absolute or relative. At 0, numbers are compared as text.
  bool ignores_case = false;
  bool ignores_spacing = false;
};

struct Parts {
  std::string title = {};
  /// The first gives the answers. The others are asked before a solution is blamed.
  std::vector<std::filesystem::path> references = {};
  std::vector<std::filesystem::path> generators = {};
  std::vector<FixedCase> single_generators = {};
  std::vector<FixedCase> cases = {};
  std::filesystem::path validator = {};
  std::filesystem::path checker = {};
  std::vector<std::filesystem::path> rejected = {};  ///< Solutions that are meant to fail.
  bool has_no_input = false;
  bool has_several_answers = false;  ///< So the problem says, whether or not it has a checker.
  Leeway leeway = {};

  run::Settings settings = {};  ///< Of solutions. Those of these programs follow from them.
  bool cold = false;
  bool is_timed = false;  ///< Whether accepted solutions are timed against the reference.
};

}  // namespace tiltjudge::programs

// The command line of `grade`.
#pragma once

#include "harness/classroom/grading.h"
#include "harness/cli/judging_options.h"

namespace CLI {  // NOLINT(readability-identifier-naming): the library's name.
class App;
}

namespace tiltjudge::cli {

struct GradeClass {
  std::string path;
  JudgingOptions judging;
  ProgramOptions programs = {};
  std::string csv = {};
  std::string feedback = {};
  std::string roster = {};
  std::string score_column = {};
  classroom::Keep keep = classroom::Keep::kBest;
  bool withholds_lines = false;
  bool regrades = false;
};

void describe(CLI::App& app, GradeClass& command);

}  // namespace tiltjudge::cli

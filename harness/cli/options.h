// The command line, as values.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "harness/cli/grade_options.h"
#include "harness/export/export.h"
#include "harness/problems/puzzle/generate/request.h"
#include "harness/serve/server.h"

namespace tiltjudge::cli {

enum ExitStatus : int {
  kSuccess = 0,
  kFailure = 1,
  kBadInput = 2,
  kHarnessFault = 3,
  kInterrupted = 130
};

struct Check {
  std::vector<std::string> paths;
  JudgingOptions judging;
  ProgramOptions programs;
  bool watches = false;
};

struct Try {
  std::string path;
  std::string file;
  JudgingOptions judging;
  ProgramOptions programs = {};
};

struct Fix {
  std::string path;
  JudgingOptions judging;  ///< Its plan's `seconds` are for the whole search.
  ProgramOptions programs = {};
  std::string out = {};
};

struct Audit {
  std::string tests;
  std::vector<std::string> against;
  JudgingOptions judging;
  ProgramOptions programs = {};
};

struct Diff {
  std::vector<std::string> names;
  JudgingOptions judging;
  bool list = false;
};

struct Merge {
  std::vector<std::string> reports;
  JudgingOptions judging;  ///< Only where the reports go.
  std::string csv = {};
};

struct Solve {
  std::string file = "-";
  std::string solver = "reference";
  Variant variant = Variant::kCount;
  bool replay = false;
};

struct Validate {
  std::vector<std::string> paths;
  bool strict = false;
  ProblemOptions problem;
  run::Settings settings;
};

struct Gen {
  BoardRequest request;
  bool seed_is_random = true;
  Shard shard;
  std::string folder;
  bool list_features = false;
  ProblemOptions problem;
  run::Settings settings;
  bool prints_shape = false;
};

struct Export {
  PackageFormat format = PackageFormat::kIcpc;
  Variant variant = Variant::kCount;
  std::string folder;
  std::vector<std::string> case_folders;
};

struct Doctor {
  bool sandbox = true;
  std::string languages;
};

struct Serve {
  std::vector<std::string> words;  ///< The whole command line, which each job's process gets again.
  JudgingOptions judging;
  ProgramOptions programs = {};
  serve::Settings server = {};
  std::string job = {};  ///< In such a process: its folder.
};

/// Help or the version has been printed, and nothing is left to do.
struct Done {
  ExitStatus status;
};

using Command = std::variant<Done, Check, Try, Fix, GradeClass, Audit, Diff, Solve, Validate, Gen,
                             Export, Doctor, Serve, Merge>;

/// Chooses the locale too. Throws `InputError` for bad usage.
Command parse_command_line(int argc, const char* const* argv);

}  // namespace tiltjudge::cli

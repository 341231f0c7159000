// The command line, as values.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "harness/classroom/grading.h"
#include "harness/export/export.h"
#include "harness/judge/judge.h"
#include "harness/problems/programs/parts.h"
#include "harness/problems/puzzle/generate/request.h"

namespace tiltjudge::cli {

enum ExitStatus : int {
  kSuccess = 0,
  kFailure = 1,
  kBadInput = 2,
  kHarnessFault = 3,
  kInterrupted = 130
};

/// The programs and the folder that make up another problem. All empty for the puzzle.
struct ProblemOptions {
  std::string folder = {};  ///< Or the number of one in `checkout`.
  std::string checkout = {};
  std::string reference = {};
  std::vector<std::string> generators = {};
  std::vector<std::string> samples = {};
  std::string shape = {};
  std::string validator = {};
  std::string checker = {};
  programs::Leeway leeway = {};

  bool has_shape() const { return !samples.empty() || !shape.empty(); }
  /// Otherwise the inputs are the puzzle's boards.
  bool has_own_inputs() const { return !folder.empty() || !generators.empty() || has_shape(); }
};

/// What the commands that judge share.
struct JudgingOptions {
  std::string program;  ///< As it was called, for the command that reproduces a failure.
  Variant variant = Variant::kCount;
  bool variant_is_automatic = false;
  ProblemOptions problem;
  std::string languages;  ///< A file that describes more of them.
  std::vector<std::string> also;
  Plan plan;
  std::optional<int> exhaustive;  ///< All boards of so many cells, and no others.
  std::vector<std::string> case_folders;
  bool strict = false;
  std::string json;
  std::string junit;
  std::string html;
  bool translates_reports = false;  ///< Whether `--locale` was given.
  bool shows_details = false;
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

struct GradeClass {
  std::string path;
  JudgingOptions judging;
  ProgramOptions programs = {};
  std::string csv = {};
  std::string feedback = {};
  classroom::Keep keep = classroom::Keep::kBest;
  bool withholds_lines = false;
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

/// Help or the version has been printed, and nothing is left to do.
struct Done {
  ExitStatus status;
};

using Command = std::variant<Done, Check, Try, Fix, GradeClass, Audit, Diff, Solve, Validate, Gen,
                             Export, Doctor>;

/// Chooses the locale too. Throws `InputError` for bad usage.
Command parse_command_line(int argc, const char* const* argv);

}  // namespace tiltjudge::cli

// One program to judge, wherever it is kept.
#pragma once

#include <filesystem>

#include "harness/judge/problem.h"
#include "harness/run/program.h"

namespace tiltjudge {

/// A further file of a solution.
struct Attachment {
  std::filesystem::path file;
  std::string name;  ///< By which the solution knows it: a relative path.
  bool is_compiled = true;
};

struct Submission {
  std::string name;
  std::filesystem::path file;
  /// Set if the program is not all that the file holds. It has the file's line numbers.
  std::optional<std::string> text = {};
  std::string language = {};  ///< Of `text`.
  std::vector<Attachment> attachments = {};
  Messages notes = {};
  std::vector<Warning> warnings = {};
  Message obstacle = {};  ///< Why it cannot be judged.

  /// In place of the run's problem, if it is set. It must outlive the run.
  const Problem* problem = nullptr;
  std::string variant = {};                     ///< The name of `problem`.
  std::vector<run::Companion> companions = {};  ///< Found through `--include`, and read already.
};

/// Reads its attachments and builds it. Throws as `run::build` does.
run::Build build_submission(const Submission& submission, run::Settings settings);

}  // namespace tiltjudge

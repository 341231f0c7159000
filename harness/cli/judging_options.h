// The options that the commands that judge share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/judge/judge.h"
#include "harness/problems/programs/parts.h"
#include "harness/problems/puzzle/generate/request.h"

namespace tiltjudge::cli {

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
  std::vector<std::string> includes = {};  ///< Folders for the solution and the reference alike.
  std::string solver = {};  ///< The first path that is judged, which tells whose those folders are.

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

}  // namespace tiltjudge::cli

// A whole run of a command, as every kind of report sees it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/findings/assumptions.h"
#include "harness/findings/result.h"

namespace tiltjudge {

/// The variant of a report that is not about the puzzle's boards.
inline constexpr std::string_view kOtherProblem = "problem";

/// Which part of a run a report holds.
struct ShardOfRun {
  std::uint64_t index = 0;  ///< From 0.
  std::uint64_t count = 1;
  std::string run = {};       ///< A digest of all that the shards of one run have in common.
  std::size_t solutions = 0;  ///< Of the whole run.
  bool shares_solutions =
      false;  ///< Otherwise each shard runs them all, on its share of the inputs.
};

struct Report {
  std::string program;  ///< As the user calls it: "tiltjudge" or "./run".
  std::string command;  ///< Such as "check".
  std::string variant = {};
  std::string problem = {};    ///< Its folder, if it has one.
  std::string reference = {};  ///< Empty for the built-in one.
  std::uint64_t seed = 0;
  bool strict = false;
  bool exhaustive = false;
  bool is_brief = false;                ///< Whether the terminal got no details.
  std::vector<std::string> flags = {};  ///< The other words that a run needs to be repeated.
  std::vector<FileNote> bad_cases = {};
  std::vector<FileNote> skipped = {};
  Messages doubts = {};  ///< Of the problem, for a command that shows no result in full.
  std::vector<Result> results = {};
  std::size_t planned = 0;  ///< More than `results` holds, after Ctrl-C.
  bool interrupted = false;
  Assumptions assumed = {};
  Classroom classroom = {};
  std::optional<ShardOfRun> shard = {};

  bool has_built_in_rules() const { return problem.empty() && reference.empty(); }
};

}  // namespace tiltjudge

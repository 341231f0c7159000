// What a run of `check` or `diff` is to do.
#pragma once

#include <cmath>
#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>

#include "harness/findings/progress.h"
#include "harness/findings/result.h"
#include "harness/judge/cases.h"

namespace tiltjudge {

struct Plan {
  std::uint64_t seed = 0;
  double seconds = 5;                        ///< Of fuzzing, for each solution.
  std::optional<std::uint64_t> boards = {};  ///< To fuzz, instead of for a time.
  double most_seconds = INFINITY;            ///< Of fuzzing, even for so many boards.
  std::optional<Source> exhaustive = {};     ///< This shard's inputs, in place of fuzzing.
  int jobs = 1;
  Shard shard = {};                    ///< Of each solution's inputs.
  std::vector<NamedInput> cases = {};  ///< Run first, in this order.
  /// Groups of inputs that each solution is run on afterwards, whatever it fails.
  std::vector<std::vector<NamedInput>> scored = {};
  std::filesystem::path save_folder = {};
  std::optional<double> budget = {};         ///< Seconds for all of one solution, building aside.
  std::optional<double> most_slowdown = {};  ///< Against the reference, of an accepted program.
  double explaining_seconds = 20;            ///< After a verdict, on one core; half of it on more.
  double shrink_seconds = 10;                ///< At most, of those.
  bool diagnoses = true;
  bool checks_memory_after_wrong_answer = true;
  bool finds_suspects = true;
  double search_effort = 1;  ///< The share of the usual work that the search for lines may do.
  /// Otherwise a failure's checks of memory and its lines are left to `examine_failures`.
  bool examines_failures = true;
  /// The code of the lines that were suspects before the source was last saved.
  std::vector<std::string> former_suspects = {};
  /// If set, the problem itself is broken, and no solution can be judged.
  Message obstacle = {};
  /// Tells the inputs that are no news, since an edit was made to fit them.
  std::function<bool(const std::string&)> is_known = {};
  /// Called often, from any thread.
  std::function<void(const Progress&)> on_progress = [](const Progress&) {};
  /// Called as a failure becomes known. A smaller counterexample may follow the first.
  std::function<void(const Result&, Stage)> on_stage = {};
};

}  // namespace tiltjudge

// What a run of `check` or `diff` is to do.
#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

#include "harness/boards/stored.h"
#include "harness/judge/sources.h"

namespace tiltjudge {

struct Progress {
  std::string_view name;
  std::string_view phase;  ///< Such as "fuzzing".
  std::uint64_t boards = 0;
  std::optional<double> fraction = {};  ///< Of the phase, where its end is known.
  const Board* smallest = nullptr;      ///< While shrinking.
};

struct Plan {
  Variant variant = Variant::kCount;
  std::uint64_t seed = 0;
  double seconds = 5;                        ///< Of fuzzing, for each solution.
  std::optional<std::uint64_t> boards = {};  ///< To fuzz, instead of for a time.
  std::optional<int> exhaustive = {};        ///< All boards of so many cells, and no others.
  int jobs = 1;
  Shard shard = {};                    ///< Of each solution's boards.
  std::vector<StoredCase> cases = {};  ///< Run first, in this order.
  std::filesystem::path save_folder = {};
  /// Called often, from any thread.
  std::function<void(const Progress&)> on_progress = [](const Progress&) {};
};

}  // namespace tiltjudge

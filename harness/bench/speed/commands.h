// The commands that the rows run.
#pragma once

#include <nlohmann/json.hpp>

#include "harness/bench/speed/process.h"
#include "harness/support/files.h"

namespace tiltjudge::bench {

using Json = nlohmann::json;

/// The exit status of `check` when a solution fails.
inline constexpr int kSolutionFailed = 1;

inline fs::path program(std::string_view name) {
  return fs::path(TILTJUDGE_SOURCE_DIR) / "candidates/programs" / name;
}

inline Words joined(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

inline Words check_command(const fs::path& path, const Words& options) {
  return joined({TILTJUDGE_BINARY, "check", path, "--seed", "1", "--json", "-", "--no-suspects"},
                options);
}

inline Words with_cache(const fs::path& folder, const Words& command) {
  return joined({"env", "XDG_CACHE_HOME=" + folder.string()}, command);
}

inline Json results_of(const Ran& ran) { return Json::parse(ran.output).at("results"); }

inline Words compile_cpp(const fs::path& source, const fs::path& executable) {
  return {"g++", "-O2", "-std=gnu++17", "-DONLINE_JUDGE", "-DBOJ", source, "-o", executable};
}

}  // namespace tiltjudge::bench

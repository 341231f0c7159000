// What to run, what it may touch and use, and how it ended.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/run/sandbox/quota.h"

namespace tiltjudge::run {

/// A compiler's XDG_CACHE_HOME, within its scratch folder.
inline constexpr const char* kCompilerCache = ".cache";

struct Command {
  std::vector<std::string> arguments;    ///< The first is the program's path; PATH is not searched.
  std::vector<std::string> environment;  ///< NAME=value, beside HOME, TMPDIR, PATH and LC_ALL.
  /// Files and folders that it may read and execute, beside its scratch folder.
  std::vector<std::filesystem::path> readable;
  std::vector<std::filesystem::path> listable;  ///< Folders where it may only see the names.
  Role role = Role::kSolution;
  Quota quota;
  Refusal fatal = Refusal::kNone;  ///< Trying this kills it with SIGSYS, so that it shows.
  bool isolated = true;            ///< If not, only time and memory are limited.
};

}  // namespace tiltjudge::run

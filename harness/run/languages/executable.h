// Solutions that are already programs: native executables, and scripts with a #! line.
#pragma once

#include <string>
#include <string_view>

#include "harness/support/files.h"

namespace tiltjudge::run {

inline constexpr std::string_view kElfMagic = "\177ELF";

struct Executable {
  std::string bytes;
  fs::path interpreter;  ///< Of a script.
};

/// Throws `InputError` if this machine cannot start it.
Executable read_executable(const fs::path& path);

/// Enough to tell what kind of file it is; empty if it cannot be read.
std::string first_bytes(const fs::path& file);

}  // namespace tiltjudge::run

// Finding a compiler or interpreter, and the files that it needs, behind any version manager.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/support/files.h"

namespace tiltjudge::run {

/// How to find one. Lists are separated by spaces.
struct Tool {
  std::string_view name;     ///< On PATH.
  std::string_view install;  ///< The command that installs it.
  /// Arguments that make it print where it is, and then any other paths that it needs. With none,
  /// it is taken to be where it was found.
  std::vector<std::string> question = {};
  std::string_view answer_label = {};  ///< If set, only what follows this is the answer.
  /// If set, the answer is its home and this is the program in it. Otherwise the answer is the
  /// program, and its home is the folder above the program's.
  std::string_view program = {};
  std::string_view needs = {};  ///< Files and folders in its home.
  /// Folders in its home that only its compiler reads, beside any for a target, such as a sysroot.
  std::string_view compiler_needs = {};
  /// If set, its home is whichever of `homes` holds this file.
  std::string_view landmark = {};
  std::string_view homes = {};
};

struct Toolchain {
  fs::path program;
  fs::path home;
  std::vector<fs::path> needs;  ///< Never all of `home`, which may be the user's.
  std::vector<fs::path> compiler_needs;
  std::string identity;  ///< Changes when it is replaced or upgraded.
};

/// The first on PATH that works. Throws `InputError`, saying how to install it, if none does.
Toolchain locate(const Tool& tool, std::string_view language_name);

/// The shared libraries directly in `folder`.
std::vector<fs::path> libraries_in(const fs::path& folder);

}  // namespace tiltjudge::run

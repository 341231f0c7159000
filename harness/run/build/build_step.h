// Running compilers confined, and keeping what they make in the cache.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "harness/run/build/cache.h"
#include "harness/run/sandbox/command.h"
#include "harness/support/message.h"

namespace tiltjudge::run {

struct BuildFile {
  std::string name;
  std::string bytes;
};

/// The commands run in order, in a folder that holds `files`. That folder becomes the artefact.
struct BuildStep {
  /// How each command is confined, with no arguments. Add to `readable` the artefacts they read.
  Command compiler;
  std::string toolchain_identity;
  std::vector<BuildFile> files;
  std::vector<std::vector<std::string>> commands;
  /// If set, `kCompilerCache` starts as a copy of this folder, and is left out of the artefact.
  fs::path seed;
  /// More words for the first command, which save time and change nothing in the artefact.
  std::vector<std::string> shortcut;
  bool fails_plainly = true;  ///< Whether a failure is tried again without them.
};

struct BuildFailure {
  std::string words;        ///< The compiler's own.
  Message stopped_by = {};  ///< Set if it went over its quota, or ended without a word.
};

/// Its name in the cache.
std::string key_of(const BuildStep& step);

/// Cached by the files, the commands, their environment and the toolchain. An artefact's path
/// stands for its contents, so commands may name files in other artefacts. Files are stored
/// executable. Throws `InputError` if the machine stopped a compiler, `HarnessError` and
/// `Interrupted`. Safe to call from several threads.
std::variant<Artefact, BuildFailure> run_build_step(const BuildStep& step);

}  // namespace tiltjudge::run

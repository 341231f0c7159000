// What goes into an export, as files in memory.
#pragma once

#include <map>
#include <string>

#include "harness/problems/puzzle/generate/stored.h"
#include "tiltjudge/reference.h"

namespace tiltjudge {

/// From a path below the exported folder to its bytes.
using FileTree = std::map<std::string, std::string>;

/// `own` are the user's cases.
FileTree icpc_package(Variant variant, std::span<const StoredCase> own = {});
FileTree oj_folder(Variant variant, std::span<const StoredCase> own = {});

/// Right and wrong solutions of `variant`, under `submissions/` in the folder of their verdict.
FileTree submissions(Variant variant);

}  // namespace tiltjudge

// What goes into an export, as files in memory.
#pragma once

#include <map>
#include <string>

#include "tiltjudge/reference.h"

namespace tiltjudge {

/// From a path below the exported folder to its bytes.
using FileTree = std::map<std::string, std::string>;

FileTree icpc_package(Variant variant);

FileTree oj_folder(Variant variant);

/// Right and wrong solutions of `variant`, under `submissions/` in the folder of their verdict.
FileTree submissions(Variant variant);

}  // namespace tiltjudge

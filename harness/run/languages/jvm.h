// Java and Kotlin as people write them: any class name, any package, `main` in any class.
#pragma once

#include <string>
#include <vector>

#include "harness/run/build/built.h"

namespace tiltjudge::run {

/// The class below `folder` to start, with dots; empty if none has a `main`. Of several, Main is
/// preferred, then the one named after `source_stem`, then one that is not nested.
std::string find_main_class(const fs::path& folder, const std::string& source_stem);

/// What Baekjoon would refuse: a package, and a Java class that is not Main.
std::vector<Warning> jvm_warnings(const Built& built);

}  // namespace tiltjudge::run

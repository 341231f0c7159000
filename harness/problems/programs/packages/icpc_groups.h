// The groups and points of an ICPC package of type `scoring`.
#pragma once

#include "harness/problems/programs/parts.h"

namespace tiltjudge::programs {

/// Sorts `parts.cases`, which lie below `data`, into `parts.groups`. Throws `InputError`.
void read_icpc_groups(const std::filesystem::path& data, bool is_legacy, Parts& parts);

}  // namespace tiltjudge::programs

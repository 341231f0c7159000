// The limits that the samples keep. A rule too many only loses inputs, and a rule too few accuses a
// right solution, so it stays close to what the samples show.
#pragma once

#include "harness/problems/shapes/infer/graphs.h"

namespace tiltjudge::shapes {

/// The lines of a shape that follow its layout.
std::string written_limits(const Survey& survey, const std::vector<Graph>& graphs,
                           const Caution& caution);

}  // namespace tiltjudge::shapes

// `tiltjudge gen` for another problem, whose inputs come from a shape.
#pragma once

#include "harness/cli/options.h"

namespace tiltjudge::cli {

ExitStatus print_shape(const Gen& gen);

/// All differ, and the reference, if there is one, trusts each.
ExitStatus make_inputs(const Gen& gen);

}  // namespace tiltjudge::cli

// What the failing boards share and the passing ones lack.
#pragma once

#include "harness/puzzle/diagnosis/evidence.h"

namespace tiltjudge {

/// A sentence, with counts, for each trait that chance would hardly explain.
Messages shared_traits(const Evidence& evidence);

}  // namespace tiltjudge

// Mistakes of form: the search may be right, but what is printed is not the answer asked for.
#pragma once

#include "harness/puzzle/diagnosis/evidence.h"

namespace tiltjudge {

std::optional<Diagnosis> diagnose_form(const Evidence& evidence);

}  // namespace tiltjudge

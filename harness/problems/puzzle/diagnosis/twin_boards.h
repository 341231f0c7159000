// Tests of one rule each, on boards that the first tilt decides. Other bugs seldom reach so far, so
// these can name a mistake in a program that has many.
#pragma once

#include "harness/problems/puzzle/diagnosis/slip.h"

namespace tiltjudge {

/// The slips that show on a board, and not on its twin, in which one more wall keeps a marble from
/// the hole. Asks some thirty boards that `known` do not explain, and the twins of those that fail.
std::vector<Slip> slips_by_twins(Interview& interview, const KnownMistakes& known);

}  // namespace tiltjudge

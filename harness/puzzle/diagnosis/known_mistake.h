// Finds the faulty solver that gives the same wrong answers as the subject.
#pragma once

#include "candidates/solver.h"
#include "harness/puzzle/diagnosis/evidence.h"

namespace tiltjudge {

/// Nothing unless the evidence singles out one of `suspects`, or a few that behave alike.
std::optional<Diagnosis> diagnose_known_mistake(const Evidence& evidence,
                                                std::span<const Solver> suspects);

}  // namespace tiltjudge

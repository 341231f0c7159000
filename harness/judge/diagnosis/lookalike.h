// Finds the faulty solver that gives the same wrong answers as the subject.
#pragma once

#include "candidates/solver.h"
#include "harness/judge/diagnosis/evidence.h"

namespace tiltjudge {

/// Nothing unless the evidence singles out one of `suspects`, or a few that behave alike.
std::optional<Diagnosis> diagnose_lookalike(const Evidence& evidence,
                                            std::span<const Solver> suspects);

}  // namespace tiltjudge

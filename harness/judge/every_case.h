// Runs a subject on inputs without stopping at a failure.
#pragma once

#include "harness/judge/cases.h"
#include "harness/judge/exclusive_gate.h"
#include "harness/judge/subject.h"

namespace tiltjudge {

/// After so many runaways, the rest of a group is not run and counts as failed.
inline constexpr int kMostRunawaysInAGroup = 2;

/// `judged` is the subject's result so far.
std::vector<GroupRun> run_every_case(Subject& subject, const Problem& problem,
                                     const std::vector<std::vector<NamedInput>>& groups,
                                     ExclusiveGate& gate, const Result& judged);

}  // namespace tiltjudge

// A built-in solver as a subject.
#pragma once

#include "candidates/solver.h"
#include "harness/judge/judge.h"

namespace tiltjudge {

/// `solver` must outlive the subject.
NamedSubject solver_subject(const Solver& solver, Variant variant);

}  // namespace tiltjudge

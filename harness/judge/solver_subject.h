// A built-in solver as a subject.
#pragma once

#include "candidates/solver.h"
#include "harness/judge/subject.h"

namespace tiltjudge {

/// `solver` must outlive the subject.
std::unique_ptr<Subject> solver_subject(const Solver& solver, Variant variant);

}  // namespace tiltjudge

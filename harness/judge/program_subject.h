// Somebody's program as a subject: turns how each run ended into a verdict.
#pragma once

#include "harness/judge/exclusive_gate.h"
#include "harness/judge/subject.h"
#include "harness/run/program.h"

namespace tiltjudge {

/// With `cold`, it has no warm mode.
std::unique_ptr<Subject> program_subject(std::unique_ptr<run::Program> program, bool cold,
                                         ExclusiveGate& gate);

}  // namespace tiltjudge

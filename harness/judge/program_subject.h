// Somebody's program as a subject: screened by warm workers that are checked against cold runs.
#pragma once

#include "harness/judge/subject.h"
#include "harness/judge/traffic.h"
#include "harness/run/program.h"

namespace tiltjudge {

/// With `cold`, every board gets a fresh process.
std::unique_ptr<Subject> program_subject(std::unique_ptr<run::Program> program, Variant variant,
                                         bool cold, Traffic& traffic);

}  // namespace tiltjudge

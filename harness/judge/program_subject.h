// Somebody's program as a subject: turns how each run ended into a verdict.
#pragma once

#include "harness/judge/inspector.h"
#include "harness/judge/subject.h"
#include "harness/run/program.h"

namespace tiltjudge {

/// With `cold`, it has no warm mode. `inspector` may be null.
std::unique_ptr<Subject> program_subject(std::shared_ptr<const run::Program> program, bool cold,
                                         std::unique_ptr<Inspector> inspector = nullptr);

/// For a run that did not finish: the verdict, and the limit that it passed, if any.
std::pair<Verdict, Message> verdict_on_ending(const run::Outcome& outcome,
                                              const run::Limits& limits);

}  // namespace tiltjudge

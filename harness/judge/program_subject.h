// Somebody's program as a subject: turns how each run ended into a verdict.
#pragma once

#include "harness/judge/inspector.h"
#include "harness/judge/problem.h"
#include "harness/judge/subject.h"
#include "harness/run/program.h"

namespace tiltjudge {

/// With `cold`, it has no warm mode. `inspector` may be null.
std::unique_ptr<Subject> program_subject(std::shared_ptr<const run::Program> program, bool cold,
                                         std::unique_ptr<Inspector> inspector = nullptr);

/// One fresh run, with the verdict `kAccepted` if it is right.
Failure try_once(const run::Program& program, const Problem& problem, const std::string& input,
                 Usage& usage);

/// For a run that did not finish: the verdict, and the limit that it passed, if any.
std::pair<Verdict, Message> verdict_on_ending(const run::Outcome& outcome,
                                              const run::Limits& limits);

}  // namespace tiltjudge

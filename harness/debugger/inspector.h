// Looks inside a program for the judge: checks its memory, and finds the lines to suspect.
#pragma once

#include "harness/judge/inspector.h"

namespace tiltjudge::debugger {

std::unique_ptr<Inspector> make_inspector(const Inspection& inspection);

}  // namespace tiltjudge::debugger

// Runs a language's own front end on a source, in the sandbox.
#pragma once

#include "harness/run/program.h"
#include "harness/source/tree.h"

namespace tiltjudge::source {

/// The tree of `text`, which is read as if `program`'s file held it. Null if its language has no
/// front end, if that is not installed, or if it cannot read the text. Trees are cached like
/// builds.
std::unique_ptr<Tree> parse(const run::Program& program, std::string text);

/// What to install if `parse` fails on a sound source in this language.
std::string_view front_end_package(Syntax syntax);

}  // namespace tiltjudge::source

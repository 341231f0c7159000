// The commands. Each returns its exit status, or throws one of harness/support/errors.h.
#pragma once

#include "candidates/solver.h"
#include "harness/cli/options.h"

namespace tiltjudge::cli {

inline ExitStatus execute(const Done& done) { return done.status; }
ExitStatus execute(const Check& check);
ExitStatus execute(const Fix& fix);
ExitStatus execute(const Try& command);
ExitStatus execute(const GradeClass& command);
ExitStatus execute(const Audit& audit);
ExitStatus execute(const Diff& diff);
ExitStatus execute(const Merge& merge);
ExitStatus execute(const Solve& solve);
ExitStatus execute(const Validate& validate);
ExitStatus execute(const Gen& gen);
ExitStatus execute(const Export& command);
ExitStatus execute(const Doctor& doctor);
ExitStatus execute(const Serve& command);

/// Throws `InputError` if no solver of that name serves `variant`.
const Solver& solver_named(const std::string& name, Variant variant);

}  // namespace tiltjudge::cli

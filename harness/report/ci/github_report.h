// What GitHub Actions shows: annotations on files, and a summary of the step.
#pragma once

#include "harness/report/report.h"

namespace tiltjudge {

/// Workflow commands, a line each, for as many failures and warnings as a step may have.
std::string github_annotations(const Report& report);

/// Markdown of at most `most_bytes`: a table, then each failure with its board.
std::string github_summary(const Report& report, std::size_t most_bytes);

}  // namespace tiltjudge

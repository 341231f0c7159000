// A graded class as a CSV file that a spreadsheet opens rightly.
#pragma once

#include <string>

#include "harness/report/report.h"

namespace tiltjudge {

/// UTF-8 with a byte order mark, by which Excel knows it, and CRLF. No cell can be a formula.
/// With a roster, it is that with the scores filled in.
std::string gradebook(const Report& report);

}  // namespace tiltjudge

// A graded class, as a table for people.
#pragma once

#include "harness/report/report.h"
#include "harness/report/terminal/style.h"

namespace tiltjudge {

/// A row for each student, what was left out of their work, and the totals.
std::string describe_grades(const Report& report, const Style& style);

}  // namespace tiltjudge

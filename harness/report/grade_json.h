// What `grade` adds to a JSON report.
#pragma once

#include "harness/findings/report.h"
#include "harness/report/json_values.h"

namespace tiltjudge {

/// `whole` already has an entry in "results" for each of the report's.
void add_grades(const Report& report, Json& whole);

}  // namespace tiltjudge

// The report that CI servers show as test results.
#pragma once

#include "harness/report/report.h"

namespace tiltjudge {

/// A test case for each result: `failure` where the solution is at fault, `error` where it is not.
std::string junit_report(const Report& report);

}  // namespace tiltjudge

// The report for programs; docs/reports.md lists its keys.
#pragma once

#include "harness/report/report.h"

namespace tiltjudge {

/// Valid UTF-8, whatever a solution printed.
std::string json_report(const Report& report);

}  // namespace tiltjudge

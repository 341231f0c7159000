// The report for programs; docs/reports.md lists its keys.
#pragma once

#include "harness/findings/test_audit.h"
#include "harness/report/report.h"

namespace tiltjudge {

/// Valid UTF-8, whatever a solution printed.
std::string json_report(const Report& report);

/// The same facts as a page.
std::string html_report(const Report& report);

/// A list of counterexamples, each with its `verdict`, which may be "AC".
std::string json_of_trials(const std::vector<Counterexample>& trials);

std::string json_of_audit(const Report& report, const TestAudit& audit);

}  // namespace tiltjudge

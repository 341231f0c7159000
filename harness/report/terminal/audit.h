// What `audit` found, as text for people.
#pragma once

#include "harness/findings/test_audit.h"
#include "harness/report/terminal/style.h"

namespace tiltjudge {

/// If the solutions `are_built_in` mistakes, each survivor is described, and the caught are only
/// counted.
std::string describe_audit(const TestAudit& audit, bool are_built_in, const Style& style);

}  // namespace tiltjudge

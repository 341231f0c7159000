// What `fix` says beside its diff.
#pragma once

#include "harness/findings/fix_result.h"
#include "harness/report/report.h"
#include "harness/report/terminal/style.h"

namespace tiltjudge {

std::string describe_fix(const Report& report, const FixResult& fix, const Style& style);

}  // namespace tiltjudge

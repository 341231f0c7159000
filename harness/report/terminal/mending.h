// What `fix` says beside its diff.
#pragma once

#include "harness/judge/mending.h"
#include "harness/report/report.h"
#include "harness/report/terminal/style.h"

namespace tiltjudge {

std::string describe_mending(const Report& report, const Mending& mending, const Style& style);

}  // namespace tiltjudge

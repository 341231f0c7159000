// A shard's findings inside its JSON report, from which `merge` can write any kind of report.
#pragma once

#include "harness/findings/report.h"

namespace tiltjudge {

/// As text. Only a build with the same findings can read it back.
std::string stored_findings(const Report& report);

/// From the JSON report of a shard, whose file is `name`. Throws `InputError`.
Report report_of_shard(std::string_view json, const std::string& name);

}  // namespace tiltjudge

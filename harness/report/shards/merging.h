// Joins the reports of a run's shards into the one that the whole run would have given.
#pragma once

#include "harness/findings/report.h"

namespace tiltjudge {

struct ShardReport {
  std::string file;
  Report report;  ///< With its `shard`.
};

/// In any order, and at least one. Throws `InputError` if one is missing, doubled or of another
/// run.
Report merged(std::vector<ShardReport> shards);

}  // namespace tiltjudge

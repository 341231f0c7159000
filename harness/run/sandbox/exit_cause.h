// Why a confined command ended.
#pragma once

#include "harness/run/sandbox/quota.h"
#include "harness/support/message.h"

namespace tiltjudge::run {

/// The limit it went over, or else the signal or exit status.
Message cause_of_exit(const Exit& exit, const Quota& quota);

}  // namespace tiltjudge::run

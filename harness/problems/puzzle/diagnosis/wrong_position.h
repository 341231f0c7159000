// Reads the marbles' positions out of a program's values, and finds the first that no tilt gives.
#pragma once

#include "harness/judge/problem.h"

namespace tiltjudge {

/// As `Problem::first_wrong_step`. Nothing unless wrong positions go with wrong answers.
std::optional<WrongStep> first_wrong_position(std::span<const WatchedRun> runs);

}  // namespace tiltjudge

// Counts the answers and the features of the boards of a run.
#pragma once

#include <algorithm>

#include "harness/judge/problem.h"
#include "tiltjudge/reference.h"

namespace tiltjudge {

/// Impossible, 1 to 10 tilts, and more.
inline constexpr int kAnswerClasses = kTiltLimit + 2;

constexpr int answer_class(int fewest) { return std::clamp(fewest, 0, kAnswerClasses - 1); }

/// Features cost more than a fast solution does, so after the first few thousand boards only a
/// sample is looked at, and the coverage is a lower bound.
std::unique_ptr<CoverageCounter> feature_counter();

}  // namespace tiltjudge

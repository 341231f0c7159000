// Files that are the same, byte for byte, and so are judged once.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "harness/judge/submission.h"

namespace tiltjudge {

/// For each, the index of the first with its bytes, its extension and its problem. Only those that
/// are one whole file are compared.
std::vector<std::size_t> first_identical(std::span<const Submission> files);

/// `judged` as it would read for its copy.
Result result_of_copy(const Result& judged, const Submission& copy);

}  // namespace tiltjudge

// Files that are the same, byte for byte, and so are judged once.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "harness/judge/result.h"

namespace tiltjudge {

/// For each file, the index of the first with its bytes and its extension.
std::vector<std::size_t> first_twins(std::span<const std::filesystem::path> files);

/// `judged` as it would read for its twin of another `name`.
Result result_of_twin(const Result& judged, const std::string& name);

}  // namespace tiltjudge

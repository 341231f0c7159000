// The endless stream of aimed boards that a run fuzzes with.
#pragma once

#include <cstdint>
#include <vector>

#include "harness/problems/puzzle/search/case.h"

namespace tiltjudge {

inline constexpr std::size_t kBlockSize = 1024;

/// Boards `index * kBlockSize` onward of the stream for `seed`. Any prefix of the stream is a good
/// test. The result depends on the arguments alone, and any thread may ask for any block.
std::vector<Case> aimed_block(std::uint64_t seed, Variant variant, std::uint64_t index);

}  // namespace tiltjudge

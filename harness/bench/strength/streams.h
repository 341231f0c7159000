// The boards that the benchmarks try, made once and kept.
#pragma once

#include <cstdint>
#include <span>

#include "harness/problems/puzzle/search/case.h"

namespace tiltjudge {

/// The number of boards within which a fault should be caught.
inline constexpr std::size_t kAllowance = 5'000;

/// The first `kAllowance` boards of a run.
std::span<const Case> aimed_opening(std::uint64_t seed, Variant variant);

/// 20,000 boards whose shape and wall density are drawn evenly.
std::span<const Case> uniform_boards();

/// 45,000 boards that decide whether a fault can be exposed at all: every board of at most 6 cells,
/// and the openings and far blocks of seeds that are not under test.
std::span<const Case> witnesses(Variant variant);

}  // namespace tiltjudge

// Named properties of a board and of its search: what the fuzzer aims at and counts.
#pragma once

#include <bitset>
#include <span>
#include <string>

#include "harness/support/message.h"
#include "tiltjudge/board.h"

namespace tiltjudge {

struct Feature {
  std::string name;    ///< As `gen --with` takes it, such as "collision-up".
  Message group;       ///< Coverage is shown by group, such as "answers".
  Message clause;      ///< Completes "boards where ...": "the marbles collide in an upward tilt".
  bool broad = false;  ///< General enough to name in a diagnosis.
};

inline constexpr std::size_t kMostFeatures = 1024;

/// By index into `all_features()`.
using FeatureSet = std::bitset<kMostFeatures>;

std::span<const Feature> all_features();

/// Throws `InputError` for a name that no feature has.
FeatureSet features_named(std::span<const std::string> names);

FeatureSet features_of(const Board& board);

}  // namespace tiltjudge

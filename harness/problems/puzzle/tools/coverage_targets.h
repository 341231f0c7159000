// The small things about a 10x10 board that a fault may depend on: far finer than features.
// Targets that a symmetry turns into each other are one, as the fuzzer runs all eight.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tiltjudge/board.h"

namespace tiltjudge {

struct TargetKind {
  const char* name;
  double worth;
};

/// In the order of `Target::Kind`.
inline constexpr std::array kTargetKinds{
    TargetKind{"positions", 30},
    TargetKind{"tilts from a position", 9},
    TargetKind{"tilt geometries", 30},
    TargetKind{"rolls of one marble between two cells", 12},
    TargetKind{"collisions at a cell", 15},
    TargetKind{"drops from a cell into a hole", 12},
    TargetKind{"events at a depth", 12},
    TargetKind{"collision gaps at a depth", 15},
    TargetKind{"double drops", 60},
    TargetKind{"sequences", 3},
    TargetKind{"offsets from an earlier position, along one or two axes", 8},
    TargetKind{"other offsets from an earlier position", 0.2},
    TargetKind{"positions that swap the marbles of an earlier one", 1},
};

inline constexpr std::size_t kTargetsPerKind = 1 << 16;

struct Target {
  enum Kind : std::uint16_t {
    kPosition,
    kTilt,
    kGeometry,
    kRoll,
    kCollision,
    kDrop,
    kEvent,
    kGap,
    kDoubleDrop,
    kSequence,
    kPlainOffset,
    kOffset,
    kSwap,
  };

  Target(Kind kind, int number) : kind(kind), number(number) {}

  std::size_t index() const { return kind * kTargetsPerKind + number; }
  double worth() const { return kTargetKinds[kind].worth; }

  Kind kind;
  std::uint16_t number;
};

/// What a solver must get right to win this board. None unless it needs exactly ten tilts, where
/// any detour changes the answer in every variant. A target may be listed twice.
std::vector<Target> needed_targets(const Board& board);

/// The losing tilts that a solver must not take for a win. None if the board is won in time.
std::vector<Target> tempting_targets(const Board& board);

}  // namespace tiltjudge

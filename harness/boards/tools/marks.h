// The small things about a 10x10 board that a fault may depend on: far finer than features.
// Marks that a symmetry turns into each other are one, as the fuzzer runs all eight.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tiltjudge/board.h"

namespace tiltjudge {

struct MarkKind {
  const char* name;
  double worth;
};

/// In the order of `Mark::Kind`.
inline constexpr std::array kMarkKinds{
    MarkKind{"positions", 30},
    MarkKind{"tilts from a position", 9},
    MarkKind{"tilt geometries", 30},
    MarkKind{"rolls of one marble between two cells", 12},
    MarkKind{"collisions at a cell", 15},
    MarkKind{"drops from a cell into a hole", 12},
    MarkKind{"events at a depth", 12},
    MarkKind{"collision gaps at a depth", 15},
    MarkKind{"double drops", 60},
    MarkKind{"sequences", 3},
    MarkKind{"offsets from an earlier position, along one or two axes", 8},
    MarkKind{"other offsets from an earlier position", 0.2},
    MarkKind{"positions that swap the marbles of an earlier one", 1},
};

inline constexpr std::size_t kMarksPerKind = 1 << 16;

struct Mark {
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

  Mark(Kind kind, int number) : kind(kind), number(number) {}

  std::size_t index() const { return kind * kMarksPerKind + number; }
  double worth() const { return kMarkKinds[kind].worth; }

  Kind kind;
  std::uint16_t number;
};

/// What a solver must get right to win this board. None unless it needs exactly ten tilts, where
/// any detour changes the answer in every variant. A mark may be listed twice.
std::vector<Mark> needed_marks(const Board& board);

/// The losing tilts that a solver must not take for a win. None if the board is won in time.
std::vector<Mark> tempting_marks(const Board& board);

}  // namespace tiltjudge

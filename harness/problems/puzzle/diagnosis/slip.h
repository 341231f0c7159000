// Mistakes that no faulty solver has, told by the kind of tilt in which they show.
#pragma once

#include <set>

#include "harness/problems/puzzle/diagnosis/known_mistake.h"
#include "harness/problems/puzzle/diagnosis/witness.h"

namespace tiltjudge {

struct TiltKind {
  enum class Event : std::uint8_t {
    kBothDrop,
    kBlueDrops,
    kCollision,
    kWinBesideLoss,  ///< It wins, and another tilt from the same position drops blue.
    kAny,
  };

  Event event;
  std::vector<Direction> directions;

  bool covers(const Board& position, Direction direction) const;
  /// Whether a tilt that may be at fault in `breach` is of this kind.
  bool covers(const Breach& breach) const;
};

struct Slip {
  TiltKind kind;
  std::size_t tried = 0;        ///< Failures that were traced to a breach, or boards with a twin.
  std::set<Board> boards = {};  ///< Those of them that fail in a tilt of that kind.
  bool is_from_twins = false;

  std::string name() const;
  Message explanation() const;
  Message grounds() const;
};

/// Traces some thirty failures that `known` do not explain. Nothing unless most of the false wins,
/// of the missed wins or of all arise in one kind of tilt, far more than chance would have it.
std::optional<Slip> find_slip(Interview& interview, const KnownMistakes& known);

}  // namespace tiltjudge

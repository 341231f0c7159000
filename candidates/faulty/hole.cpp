// Mistakes about the hole.
#include "candidates/faulty/depth_first.h"
#include "candidates/faulty/mistakes.h"

namespace tiltjudge::faulty {
namespace {

struct BothDropWins : Textbook {
  bool loses(const Move& move) override { return move.blue.dropped && !move.red.dropped; }
};

struct RedPlugsHole : Textbook {
  bool loses(const Move& move) override {
    return move.blue.dropped && !(move.red.dropped && move.red.distance < move.blue.distance);
  }
};

/// Blue rolls out of the hole again with the next tilt.
struct BlueDropIgnored : Textbook {
  bool loses(const Move& /*move*/) override { return false; }
};

struct BlueClimbsOut : Textbook {
  bool loses(const Move& move) override { return move.blue.dropped && move.red.dropped; }
};

struct BlueStaysDown : BlueDropIgnored {
  Roll roll(Cell from, Direction direction) override {
    return from == board.hole ? Roll{from, 0, true} : Textbook::roll(from, direction);
  }
};

struct EitherMarbleWins : BlueDropIgnored {
  bool wins(const Move& move) override { return move.red.dropped || move.blue.dropped; }
};

/// Lets marbles roll across the hole.
struct OverTheHole : Textbook {
  Roll roll_over(Cell from, Direction direction) {
    const Roll first = Textbook::roll(from, direction);
    if (!first.dropped) return first;
    const Roll rest = Textbook::roll(first.cell, direction);
    return {rest.cell, first.distance + rest.distance};
  }
};

struct MustRestOnHole : OverTheHole {
  Roll roll(Cell from, Direction direction) override {
    Roll result = roll_over(from, direction);
    result.dropped = result.cell == board.hole;
    return result;
  }
};

struct BlueRollsOverHole : OverTheHole {
  Move tilt(Marbles from, Direction direction) override {
    Move move{roll(from.red, direction), roll_over(from.blue, direction)};
    if (move.red.cell == move.blue.cell && !move.red.dropped) separate(move, direction);
    return move;
  }
};

/// Depth-first, as only a search that undoes its tilts works on one shared grid.
struct HoleOverwritten : ReversePruned {
  bool may_expand(const Node& node) override {
    return node.tilts < (has_won() ? best.tilts - 1 : limit);
  }
  bool loses(const Move& move) override {
    if (move.blue.dropped) board.hole = {};
    return move.blue.dropped;
  }
};

struct SharedLineLoses : Textbook {
  Move tilt(Marbles from, Direction direction) override {
    Move move = Textbook::tilt(from, direction);
    const bool in_line =
        is_vertical(direction) ? from.red.col == from.blue.col : from.red.row == from.blue.row;
    if (move.red.dropped && in_line) move.blue.dropped = true;
    return move;
  }
};

struct ColoursSwapped : Textbook {
  bool loses(const Move& move) override { return move.red.dropped; }
  bool wins(const Move& move) override { return move.blue.dropped; }
};

}  // namespace

std::vector<Solver> hole_mistakes() {
  return {
      mistake<BothDropWins>("both-drop-wins"),
      mistake<RedPlugsHole>("red-plugs-hole"),
      mistake<BlueDropIgnored>("blue-drop-ignored", "no-loss"),
      mistake<BlueClimbsOut>("blue-climbs-out", "no-loss"),
      mistake<BlueStaysDown>("blue-stays-down", "no-loss"),
      mistake<EitherMarbleWins>("either-marble-wins"),
      mistake<MustRestOnHole>("must-rest-on-hole"),
      mistake<BlueRollsOverHole>("blue-rolls-over-hole"),
      mistake<HoleOverwritten>("hole-overwritten", limited_variants()),
      mistake<SharedLineLoses>("shared-line-loses"),
      mistake<ColoursSwapped>("colours-swapped"),
  };
}

}  // namespace tiltjudge::faulty

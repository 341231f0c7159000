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
  constexpr std::string_view kNoLoss = "a missing `continue` when blue reaches the hole";
  return {
      mistake<BothDropWins>("both-drop-wins",
                            "It counts a tilt in which both marbles drop as a win.",
                            "a test for red in the hole that comes before the test for blue"),
      mistake<RedPlugsHole>("red-plugs-hole",
                            "The dropped red marble plugs the hole, so blue cannot follow it in.",
                            "marbles that are pulled apart, or block each other, even on the hole; "
                            "or a return as soon as red drops"),
      mistake<BlueDropIgnored>("blue-drop-ignored", "It does not count blue dropping as a loss.",
                               kNoLoss),
      mistake<BlueClimbsOut>("blue-climbs-out",
                             "Blue dropping alone is no loss: it rolls out of the hole again.",
                             kNoLoss),
      mistake<BlueStaysDown>(
          "blue-stays-down",
          "It plays on with red alone after blue has dropped, instead of losing.", kNoLoss),
      mistake<EitherMarbleWins>("either-marble-wins", "It counts either marble dropping as a win.",
                                "one flag for both marbles reaching the hole"),
      mistake<MustRestOnHole>(
          "must-rest-on-hole", "A marble drops only if it comes to rest on the hole.",
          "a rolling loop that tests for walls alone, with the hole tested after it"),
      mistake<BlueRollsOverHole>("blue-rolls-over-hole",
                                 "Blue rolls over the hole and never drops.",
                                 "a rolling loop for blue that lacks red's test for the hole"),
      mistake<HoleOverwritten>(
          "hole-overwritten", "The hole is overwritten once a marble has been in it.",
          "marbles written into the grid, and `.` written back where the `O` was",
          limited_variants()),
      mistake<SharedLineLoses>(
          "shared-line-loses",
          "It assumes that blue follows red into the hole whenever they share a line.",
          "a test of blue's row or column, where blue should be rolled"),
      mistake<ColoursSwapped>("colours-swapped", "It mixes up red and blue.",
                              "the lines that find `R` and `B` on the board"),
  };
}

}  // namespace tiltjudge::faulty

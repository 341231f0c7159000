// Mistakes about marbles that meet. Where one direction is singled out, it is the first tried.
#include "candidates/faulty/mistakes.h"

namespace tiltjudge::faulty {
namespace {

struct MarblesOverlap : Textbook {
  void separate(Move& /*move*/, Direction /*direction*/) override {}
};

struct OverlapOneWay : Textbook {
  void separate(Move& move, Direction direction) override {
    if (direction != order[0]) Textbook::separate(move, direction);
  }
};

template <bool kRed>
struct AlwaysBack : Textbook {
  bool red_is_behind(const Move& /*move*/, Direction /*direction*/) override { return kRed; }
};

struct LeaderBack : Textbook {
  bool red_is_behind(const Move& move, Direction direction) override {
    return !Textbook::red_is_behind(move, direction);
  }
};

struct LeaderBackOneWay : Textbook {
  bool red_is_behind(const Move& move, Direction direction) override {
    return Textbook::red_is_behind(move, direction) != (direction == order[0]);
  }
};

template <bool kRed>
struct SameBackOneWay : Textbook {
  bool red_is_behind(const Move& move, Direction direction) override {
    return direction == order[0] ? kRed : Textbook::red_is_behind(move, direction);
  }
};

struct LeaderBackOneAxis : Textbook {
  bool red_is_behind(const Move& move, Direction direction) override {
    return Textbook::red_is_behind(move, direction) !=
           (is_vertical(direction) == is_vertical(order[0]));
  }
};

/// How far `cell` lies toward `direction`.
int progress(Cell cell, Direction direction) {
  const Cell step = stepped({}, direction);
  return cell.row * step.row + cell.col * step.col;
}

/// A tie between the starting cells goes against red if `kRedOnTie`.
template <bool kRedOnTie>
struct StartingOrder : Textbook {
  bool red_is_behind(const Move& /*move*/, Direction direction) override {
    const int lead = progress(board.red, direction) - progress(board.blue, direction);
    return lead == 0 ? kRedOnTie : lead < 0;
  }
};

/// Rolls one marble and then the other, each stopped by where the other stands at the time.
struct InTurn : Textbook {
  virtual bool red_goes_first(Direction direction) = 0;

  Move tilt(Marbles from, Direction direction) override {
    const bool red_first = red_goes_first(direction);
    const Cell waiting = red_first ? from.blue : from.red;
    const Roll first = roll_up_to(waiting, red_first ? from.red : from.blue, direction);
    const Roll second = roll_up_to(first.dropped ? Cell{} : first.cell, waiting, direction);
    return red_first ? Move{first, second} : Move{second, first};
  }
};

template <bool kRed>
struct RollsFirst : InTurn {
  bool red_goes_first(Direction /*direction*/) override { return kRed; }
};

template <bool kRedOnTie>
struct StartingTurn : InTurn {
  bool red_goes_first(Direction direction) override {
    const int lead = progress(board.red, direction) - progress(board.blue, direction);
    return lead == 0 ? kRedOnTie : lead > 0;
  }
};

struct CollisionDiscarded : MarblesOverlap {
  bool is_worth_keeping(Marbles /*from*/, Marbles to) override { return to.red != to.blue; }
};

}  // namespace

std::vector<Solver> collision_mistakes() {
  constexpr std::string_view kStepBack = "the comparison that chooses which marble steps back";
  constexpr std::string_view kOneBranch =
      "one branch of the collision code that was copied and not adapted";
  constexpr std::string_view kStart =
      "the input's marble positions used where the current ones are meant";
  constexpr std::string_view kTurn =
      "a fixed order of rolling, where the marble in front must go first";
  return {
      mistake<MarblesOverlap>("marbles-overlap", "The marbles can end on one cell.",
                              "a missing step back when both marbles stop on the same cell"),
      mistake<AlwaysBack<true>>(
          "red-always-back", "After a collision red always steps back, even when it was in front.",
          kStepBack),
      mistake<AlwaysBack<false>>(
          "blue-always-back",
          "After a collision blue always steps back, even when it was in front.", kStepBack),
      mistake<LeaderBack>("leader-back", "After a collision the marble in front steps back.",
                          kStepBack),
      one_way_mistake<LeaderBackOneWay>(
          "leader-back-one-way", "In one direction, the wrong marble steps back after a collision.",
          kOneBranch),
      one_way_mistake<SameBackOneWay<true>>(
          "red-back-one-way", "In one direction, red always steps back after a collision.",
          kOneBranch),
      one_way_mistake<SameBackOneWay<false>>(
          "blue-back-one-way", "In one direction, blue always steps back after a collision.",
          kOneBranch),
      mistake<LeaderBackOneAxis>("leader-back-one-axis",
                                 "Along one axis, the wrong marble steps back after a collision.",
                                 kOneBranch),
      one_way_mistake<OverlapOneWay>(
          "overlap-one-way", "In one direction, the marbles can end on one cell.", kOneBranch),
      mistake<RollsFirst<true>>(
          "red-rolls-first", "Red always rolls first, so blue blocks it from where blue started.",
          kTurn),
      mistake<RollsFirst<false>>(
          "blue-rolls-first", "Blue always rolls first, so red blocks it from where red started.",
          kTurn),
      mistake<StartingOrder<false>>(
          "starting-order",
          "Who steps back is decided from the starting positions, not the current ones.", kStart),
      mistake<StartingOrder<true>>(
          "starting-order-red",
          "Who steps back is decided from the starting positions, with ties against red.", kStart),
      mistake<StartingTurn<true>>(
          "starting-turn",
          "Who rolls first is decided from the starting positions, not the current ones.", kStart),
      mistake<StartingTurn<false>>(
          "starting-turn-blue",
          "Who rolls first is decided from the starting positions, with ties going to blue.",
          kStart),
      mistake<CollisionDiscarded>("collision-discarded",
                                  "It throws away every tilt in which the marbles collide.",
                                  "a `continue` where one marble should step back"),
  };
}

}  // namespace tiltjudge::faulty

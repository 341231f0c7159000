// Mistakes about marbles that meet. Where one direction is singled out, it is the first tried.
#include "candidates/faulty/mistakes.h"

namespace tiltjudge::faulty {
namespace {

struct MarblesOverlap : Textbook {
  void separate(Move& /*move*/, Direction /*direction*/) override {}
};

struct OverlapOneWay : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kFirstTilt;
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
  static constexpr OrderMatters kOrder = OrderMatters::kFirstTilt;
  bool red_is_behind(const Move& move, Direction direction) override {
    return Textbook::red_is_behind(move, direction) != (direction == order[0]);
  }
};

template <bool kRed>
struct SameBackOneWay : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kFirstTilt;
  bool red_is_behind(const Move& move, Direction direction) override {
    return direction == order[0] ? kRed : Textbook::red_is_behind(move, direction);
  }
};

struct LeaderBackOneAxis : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kFirstAxis;
  bool red_is_behind(const Move& move, Direction direction) override {
    return Textbook::red_is_behind(move, direction) !=
           (is_vertical(direction) == is_vertical(order[0]));
  }
};

template <bool kRed>
struct SameBackOneAxis : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kFirstAxis;
  bool red_is_behind(const Move& move, Direction direction) override {
    if (is_vertical(direction) == is_vertical(order[0])) return kRed;
    return Textbook::red_is_behind(move, direction);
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
  return {
      mistake<MarblesOverlap>("marbles-overlap"),
      mistake<AlwaysBack<true>>("red-always-back", "step-back"),
      mistake<AlwaysBack<false>>("blue-always-back", "step-back"),
      mistake<LeaderBack>("leader-back", "step-back"),
      mistake<LeaderBackOneWay>("leader-back-one-way", "one-branch"),
      mistake<SameBackOneWay<true>>("red-back-one-way", "one-branch"),
      mistake<SameBackOneWay<false>>("blue-back-one-way", "one-branch"),
      mistake<LeaderBackOneAxis>("leader-back-one-axis", "one-branch"),
      mistake<SameBackOneAxis<true>>("red-back-one-axis", "one-branch"),
      mistake<SameBackOneAxis<false>>("blue-back-one-axis", "one-branch"),
      mistake<OverlapOneWay>("overlap-one-way", "one-branch"),
      mistake<RollsFirst<true>>("red-rolls-first", "fixed-turn"),
      mistake<RollsFirst<false>>("blue-rolls-first", "fixed-turn"),
      mistake<StartingOrder<false>>("starting-order", "starting-cells"),
      mistake<StartingOrder<true>>("starting-order-red", "starting-cells"),
      mistake<StartingTurn<true>>("starting-turn", "starting-cells"),
      mistake<StartingTurn<false>>("starting-turn-blue", "starting-cells"),
      mistake<CollisionDiscarded>("collision-discarded"),
  };
}

}  // namespace tiltjudge::faulty

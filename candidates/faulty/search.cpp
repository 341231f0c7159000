// Mistakes in the order of the search and in what it prunes.
#include "candidates/faulty/depth_first.h"
#include "candidates/faulty/mistakes.h"

namespace tiltjudge::faulty {
namespace {

template <typename Search>
struct FirstWin : Search {
  bool may_expand(const Node& node) override {
    return !this->has_won() && Search::may_expand(node);
  }
};

struct IdleTiltsKept : ReversePruned {
  bool is_worth_keeping(Marbles /*from*/, Marbles /*to*/) override { return true; }
};

struct LastWin : ReversePruned {
  bool replaces_best(const Answer& /*answer*/) override { return true; }
};

struct StackForQueue : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kWhole;
  Answer search() override {
    for (std::vector<int> stack{0}; !stack.empty();) {
      const int index = stack.back();
      stack.pop_back();
      if (!may_expand(nodes[index])) continue;
      int child = static_cast<int>(nodes.size());
      if (auto answer = expand(index)) return *answer;
      while (child < std::ssize(nodes)) stack.push_back(child++);
    }
    return {};
  }
};

template <bool kRed, bool kBlue>
struct MustMove : Textbook {
  bool is_worth_keeping(Marbles from, Marbles to) override {
    return (!kRed || from.red != to.red) && (!kBlue || from.blue != to.blue);
  }
};

struct BlueDropEndsLoop : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kWhole;
  bool may_tilt(const Node& /*from*/, Direction direction) override {
    if (direction == order[0]) blue_dropped = false;
    return !blue_dropped;
  }
  bool loses(const Move& move) override { return blue_dropped = move.blue.dropped; }
  bool blue_dropped = false;
};

struct BlueDropEndsSearch : BlueDropEndsLoop {
  bool may_tilt(const Node& /*from*/, Direction /*direction*/) override { return !blue_dropped; }
};

struct BothDropEndsSearch : BlueDropEndsSearch {
  bool loses(const Move& move) override {
    blue_dropped = move.blue.dropped && move.red.dropped;
    return move.blue.dropped;
  }
};

struct FirstTiltForbidden : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kFirstTilt;
  bool may_tilt(const Node& from, Direction direction) override {
    return from.parent >= 0 || direction != order[0];
  }
};

struct FirstAxisForbidden : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kFirstAxis;
  bool may_tilt(const Node& from, Direction direction) override {
    return from.parent >= 0 || is_vertical(direction) != is_vertical(order[0]);
  }
};

struct ThreeDirections : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kFirstTilt;
  bool may_tilt(const Node& /*from*/, Direction direction) override {
    return direction != order[0];
  }
};

struct PositionNotReset : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kWhole;
  Move tilt(Marbles from, Direction direction) override {
    const Move move = Textbook::tilt(direction == order[0] ? from : carried, direction);
    carried = move.marbles();
    return move;
  }
  Marbles carried;
};

}  // namespace

std::vector<Solver> search_mistakes() {
  const Variants counted{Variant::kCount, Variant::kPath};
  return {
      mistake<DepthFirst>("never-unmarks"),
      mistake<FirstWin<ReversePruned>>("first-win", "early-return", counted),
      mistake<FirstWin<IdleTiltsKept>>("first-win-idling", "early-return", counted),
      mistake<FirstWin<DepthFirst>>("first-win-marked", "early-return"),
      mistake<LastWin>("last-win", counted),
      mistake<StackForQueue>("stack-for-queue"),
      mistake<MustMove<true, false>>("red-must-move"),
      mistake<MustMove<false, true>>("blue-must-move"),
      mistake<MustMove<true, true>>("both-must-move"),
      mistake<BlueDropEndsSearch>("blue-drop-ends-search"),
      mistake<BothDropEndsSearch>("both-drop-ends-search"),
      mistake<BlueDropEndsLoop>("blue-drop-ends-loop"),
      mistake<FirstTiltForbidden>("first-tilt-forbidden", "previous-direction"),
      mistake<FirstAxisForbidden>("first-axis-forbidden", "previous-direction"),
      mistake<ThreeDirections>("three-directions"),
      mistake<PositionNotReset>("position-not-reset"),
  };
}

}  // namespace tiltjudge::faulty

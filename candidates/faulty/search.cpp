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
  bool may_tilt(const Node& from, Direction direction) override {
    return from.parent >= 0 || direction != order[0];
  }
};

struct FirstAxisForbidden : Textbook {
  bool may_tilt(const Node& from, Direction direction) override {
    return from.parent >= 0 || is_vertical(direction) != is_vertical(order[0]);
  }
};

struct ThreeDirections : Textbook {
  bool may_tilt(const Node& /*from*/, Direction direction) override {
    return direction != order[0];
  }
};

struct PositionNotReset : Textbook {
  Move tilt(Marbles from, Direction direction) override {
    const Move move = Textbook::tilt(direction == order[0] ? from : carried, direction);
    carried = move.marbles();
    return move;
  }
  Marbles carried;
};

}  // namespace

std::vector<Solver> search_mistakes() {
  constexpr std::string_view kStill = "a test that skips the tilt unless both marbles moved";
  constexpr std::string_view kPrevious = "a previous direction that starts at 0 instead of at none";
  constexpr std::string_view kEarlyReturn =
      "a recursion that returns at a win instead of taking the minimum";
  const Variants counted{Variant::kCount, Variant::kPath};
  return {
      mistake<DepthFirst>(
          "never-unmarks",
          "Its depth-first search never unmarks a position, so a long route hides a short one.",
          "a visited mark that is set before the recursive call and not cleared after it"),
      mistake<FirstWin<ReversePruned>>(
          "first-win", "Its depth-first search returns the first win, not the shortest.",
          kEarlyReturn, counted),
      mistake<FirstWin<IdleTiltsKept>>(
          "first-win-idling",
          "Its depth-first search returns the first win, even by way of tilts that move nothing.",
          kEarlyReturn, counted),
      mistake<FirstWin<DepthFirst>>(
          "first-win-marked",
          "Its depth-first search marks positions and returns the first win, not the shortest.",
          kEarlyReturn),
      mistake<LastWin>("last-win", "Its depth-first search keeps the last win, not the shortest.",
                       "`answer = count` where `min(answer, count)` is meant", counted),
      mistake<StackForQueue>("stack-for-queue",
                             "It takes positions from the wrong end of its queue, so the first win "
                             "is not the shortest.",
                             "`pop()` where `popleft()` or `shift()` is meant"),
      mistake<MustMove<true, false>>(
          "red-must-move", "It drops a tilt in which red does not move, though blue does.",
          "a test for a useless tilt that looks at red alone"),
      mistake<MustMove<false, true>>(
          "blue-must-move", "It drops a tilt in which blue does not move, though red does.",
          "a test for a useless tilt that looks at blue alone"),
      mistake<MustMove<true, true>>("both-must-move", "It drops a tilt unless both marbles move.",
                                    kStill),
      mistake<BlueDropEndsSearch>(
          "blue-drop-ends-search", "It ends the whole search when blue drops in one branch.",
          "a `return`, or a flag that is never reset, where `continue` is meant"),
      mistake<BothDropEndsSearch>("both-drop-ends-search",
                                  "It ends the whole search when both marbles drop in one branch.",
                                  "a `return -1` where `continue` is meant"),
      mistake<BlueDropEndsLoop>(
          "blue-drop-ends-loop",
          "When blue drops, it skips the remaining directions from that position.",
          "a `break` or `return` in the loop over directions, where `continue` is meant"),
      one_way_mistake<FirstTiltForbidden>("first-tilt-forbidden",
                                          "It forbids one direction on the first tilt.", kPrevious),
      mistake<FirstAxisForbidden>("first-axis-forbidden",
                                  "It forbids one direction and its opposite on the first tilt.",
                                  kPrevious),
      one_way_mistake<ThreeDirections>(
          "three-directions", "It never tilts in one of the four directions.",
          "a loop that stops at 3, or a repeated entry in the table of directions"),
      mistake<PositionNotReset>(
          "position-not-reset", "Each direction starts from where the last one left the marbles.",
          "coordinates that are copied once, outside the loop over directions"),
  };
}

}  // namespace tiltjudge::faulty

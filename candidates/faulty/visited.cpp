// Mistakes about which positions have been seen, and about room to keep them.
#include <algorithm>

#include "candidates/faulty/mistakes.h"

namespace tiltjudge::faulty {
namespace {

struct VisitedRedOnly : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kWhole;
  int key(Marbles at) override { return cell_key(at.red); }
};

struct VisitedBlueOnly : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kWhole;
  int key(Marbles at) override { return cell_key(at.blue); }
};

/// A position is new if at least `kNeeded` of its marbles are on a cell that is new to them.
template <int kNeeded>
struct VisitedPerMarble : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kWhole;
  bool is_new(const Node& node) override {
    bool& red_seen = seen[lane(node)][0][cell_key(node.at.red)];
    bool& blue_seen = seen[lane(node)][1][cell_key(node.at.blue)];
    if (int{!red_seen} + int{!blue_seen} < kNeeded) return false;
    red_seen = blue_seen = true;
    return true;
  }
  virtual int lane(const Node& /*node*/) { return 0; }
  bool seen[5][2][256] = {};
};

struct VisitedByDirection : VisitedPerMarble<1> {
  int lane(const Node& node) override { return node.parent < 0 ? 4 : static_cast<int>(node.by); }
};

struct VisitedUnordered : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kWhole;
  int key(Marbles at) override {
    return Textbook::key({std::min(at.red, at.blue), std::max(at.red, at.blue)});
  }
};

struct KeyWrongStride : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kWhole;
  int key(Marbles at) override {
    return (at.red.row * board.rows + at.red.col) * 256 + at.blue.row * board.rows + at.blue.col;
  }
};

struct KeyMissesCoordinate : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kWhole;
  int key(Marbles at) override {
    (is_vertical(order[0]) ? at.blue.row : at.blue.col) = 0;
    return Textbook::key(at);
  }
};

struct KeyIsSum : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kWhole;
  int key(Marbles at) override { return cell_key(at.red) + cell_key(at.blue); }
};

struct SmallQueue : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kWhole;
  bool is_worth_keeping(Marbles /*from*/, Marbles /*to*/) override { return nodes.size() < 100; }
};

template <typename Variation>
struct UnmarkedStart : Variation {
  bool is_new(const Node& node) override { return node.parent < 0 || Variation::is_new(node); }
};

}  // namespace

std::vector<Solver> visited_mistakes() {
  return {
      mistake<VisitedRedOnly>("visited-red-only", "one-marble"),
      mistake<VisitedBlueOnly>("visited-blue-only", "one-marble"),
      mistake<VisitedPerMarble<1>>("visited-per-marble", "two-tables"),
      mistake<VisitedPerMarble<2>>("visited-either-marble", "two-tables"),
      mistake<VisitedByDirection>("visited-by-direction"),
      mistake<VisitedUnordered>("visited-unordered"),
      mistake<KeyWrongStride>("key-wrong-stride"),
      mistake<KeyMissesCoordinate>("key-misses-coordinate"),
      mistake<KeyIsSum>("key-is-sum"),
      mistake<SmallQueue>("small-queue"),
  };
}

std::vector<Solver> unmarked_start_forms() {
  return {
      mistake<UnmarkedStart<VisitedRedOnly>>("visited-red-only", "one-marble"),
      mistake<UnmarkedStart<VisitedPerMarble<1>>>("visited-per-marble", "two-tables"),
      mistake<UnmarkedStart<VisitedPerMarble<2>>>("visited-either-marble", "two-tables"),
  };
}

}  // namespace tiltjudge::faulty

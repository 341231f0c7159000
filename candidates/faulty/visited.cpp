// Mistakes about which positions have been seen, and about room to keep them.
#include <algorithm>

#include "candidates/faulty/mistakes.h"

namespace tiltjudge::faulty {
namespace {

struct VisitedRedOnly : Textbook {
  int key(Marbles at) override { return cell_key(at.red); }
};

struct VisitedBlueOnly : Textbook {
  int key(Marbles at) override { return cell_key(at.blue); }
};

/// A position is new if at least `kNeeded` of its marbles are on a cell that is new to them.
template <int kNeeded>
struct VisitedPerMarble : Textbook {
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
  int key(Marbles at) override {
    return Textbook::key({std::min(at.red, at.blue), std::max(at.red, at.blue)});
  }
};

struct KeyWrongStride : Textbook {
  int key(Marbles at) override {
    return (at.red.row * board.rows + at.red.col) * 256 + at.blue.row * board.rows + at.blue.col;
  }
};

struct KeyMissesCoordinate : Textbook {
  int key(Marbles at) override {
    (is_vertical(order[0]) ? at.blue.row : at.blue.col) = 0;
    return Textbook::key(at);
  }
};

struct KeyIsSum : Textbook {
  int key(Marbles at) override { return cell_key(at.red) + cell_key(at.blue); }
};

struct SmallQueue : Textbook {
  bool is_worth_keeping(Marbles /*from*/, Marbles /*to*/) override { return nodes.size() < 100; }
};

}  // namespace

std::vector<Solver> visited_mistakes() {
  constexpr std::string_view kOneMarble = "a visited table with two indices instead of four";
  constexpr std::string_view kTwoTables =
      "two visited tables, where one over both positions is needed";
  return {
      mistake<VisitedRedOnly>("visited-red-only",
                              "It marks positions as visited by red's cell alone.", kOneMarble),
      mistake<VisitedBlueOnly>("visited-blue-only",
                               "It marks positions as visited by blue's cell alone.", kOneMarble),
      mistake<VisitedPerMarble<1>>(
          "visited-per-marble",
          "It keeps one visited set for each marble instead of one for the pair.", kTwoTables),
      mistake<VisitedPerMarble<2>>(
          "visited-either-marble",
          "It keeps one visited set for each marble, and skips a position that is in either.",
          kTwoTables),
      mistake<VisitedByDirection>(
          "visited-by-direction",
          "It marks (direction, marble, cell) as visited instead of the pair of cells.",
          "a visited table indexed by direction, with each marble marked separately"),
      mistake<VisitedUnordered>(
          "visited-unordered",
          "Its visited key does not tell which marble is on which of the two cells.",
          "a set or bit mask of occupied cells used as the key"),
      mistake<KeyWrongStride>(
          "key-wrong-stride",
          "Its visited key multiplies the row by N instead of M, so cells of a wide board collide.",
          "`row * N + column`"),
      mistake<KeyMissesCoordinate>(
          "key-misses-coordinate", "Its visited key leaves out one of blue's coordinates.",
          "an index that is repeated or missing in `visited[rx][ry][bx][by]`"),
      mistake<KeyIsSum>("key-is-sum",
                        "Its visited key adds the two cells, so different positions collide.",
                        "a key built with `+` and no multiplier between red and blue"),
      mistake<SmallQueue>("small-queue", "Its queue has room for only 100 positions.",
                          "a fixed array sized for cells, when it holds pairs of cells"),
  };
}

}  // namespace tiltjudge::faulty

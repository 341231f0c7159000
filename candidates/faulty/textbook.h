// The solution as most contestants write it, cut into small steps. It is right as it stands; each
// faulty solver overrides the step that holds its mistake.
#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "candidates/solver.h"

namespace tiltjudge::faulty {

/// Where a marble ends when it rolls alone.
struct Roll {
  Cell cell;
  int distance = 0;
  bool dropped = false;
};

struct Move {
  Roll red;
  Roll blue;

  Marbles marbles() const { return {red.cell, blue.cell}; }
};

struct Node {
  Marbles at;
  int tilts = 0;
  int parent = -1;  ///< An index into `Textbook::nodes`.
  Direction by = {};
};

Cell stepped(Cell cell, Direction direction, int cells = 1);
bool is_vertical(Direction direction);

/// Below 256, even for a marble that a mistake has pushed off the board.
inline int cell_key(Cell cell) { return (cell.row & 15) * 16 + (cell.col & 15); }

class Textbook {
 public:
  /// A variation whose answer depends on the order of the tilts says so.
  static constexpr OrderMatters kOrder = OrderMatters::kNot;

  virtual ~Textbook() = default;

  Answer solve(const Board& given, int tilt_limit, TiltOrder tilt_order);
  /// These two serve the members of `Solver` that have their names.
  std::optional<Tilt> believed_tilt(const Board& given, Marbles from, Direction direction,
                                    TiltOrder tilt_order);
  std::size_t follows(const Board& given, int tilt_limit, TiltOrder tilt_order,
                      std::span<const Marbles> route);

 protected:
  virtual void read(const Board& given) { board = given; }

  // One tilt.
  virtual bool blocks(Cell cell) { return board.is_wall(cell); }
  virtual Roll roll(Cell from, Direction direction);
  virtual bool red_is_behind(const Move& move, Direction /*direction*/) {
    return move.red.distance > move.blue.distance;
  }
  virtual void separate(Move& move, Direction direction);
  virtual Move tilt(Marbles from, Direction direction);
  virtual bool loses(const Move& move) { return move.blue.dropped; }
  virtual bool wins(const Move& move) { return move.red.dropped; }

  // The search.
  virtual Answer search();
  virtual bool may_expand(const Node& node) { return node.tilts < limit; }
  virtual bool may_tilt(const Node& /*from*/, Direction /*direction*/) { return true; }
  virtual bool is_worth_keeping(Marbles /*from*/, Marbles /*to*/) { return true; }
  virtual int key(Marbles at) { return cell_key(at.red) * 256 + cell_key(at.blue); }
  virtual bool is_new(const Node& node) { return mark(key(node.at)); }
  virtual Answer report(Answer answer) { return answer; }

  /// Tries one tilt from `nodes[index]`: a win gives its answer, a new position joins `nodes`.
  std::optional<Answer> try_tilt(int index, Direction direction);
  /// Tries all four.
  std::optional<Answer> expand(int index);
  Answer answer_ending_with(const Node& last) const;
  /// Marks `visited_key`, and says whether it was unmarked.
  bool mark(int visited_key);
  /// Rolls as `roll` does, but stops before `obstacle`.
  Roll roll_up_to(Cell obstacle, Cell from, Direction direction);

  Board board;
  int limit = 0;
  TiltOrder order{};
  std::vector<Node> nodes;

 private:
  std::bitset<256 * 256> visited_;
};

}  // namespace tiltjudge::faulty

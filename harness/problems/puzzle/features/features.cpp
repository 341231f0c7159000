#include "harness/problems/puzzle/features/features.h"

#include <algorithm>

#include "harness/problems/puzzle/features/feature_table.h"
#include "harness/problems/puzzle/search/edits.h"
#include "harness/problems/puzzle/search/search.h"

namespace tiltjudge {
namespace {

/// Sets a feature for each of `floors` that `value` reaches.
void set_floors(int first, std::span<const int> floors, std::size_t value, FeatureSet& set) {
  for (const int floor : floors) set[first++] = value >= std::size_t(floor);
}

/// The cells that a marble rolls onto.
Spots track(int from, int to, Direction direction) {
  Spots spots = 0;
  for (; to != from; to -= stride(direction)) spots |= only(to);
  return spots;
}

class Describer {
 public:
  explicit Describer(const Board& board) : board_(board), search_(board) {}

  FeatureSet describe() const {
    FeatureSet set = on_every_shortest_sequence();
    add_answer(set);
    add_shape(set);
    add_search_size(set);
    for (const Position from : search_.before_win()) add_searched_tilts(from, set);
    return set;
  }

 private:
  void add_answer(FeatureSet& set) const {
    const int fewest = search_.fewest();
    set.set(search_.wins_in_time() ? table_.in_time : table_.not_in_time);
    set[table_.impossible] = fewest == kImpossible;
    set[table_.too_long] = fewest > kTiltLimit;
    if (fewest == kImpossible) return;
    if (fewest <= kLongestNamedAnswer) set.set(table_.answer + fewest - 1);
    set_floors(table_.answer_floor, kAnswerFloors, fewest, set);
  }

  void add_shape(FeatureSet& set) const {
    set.set(board_.rows == board_.cols ? table_.square : table_.oblong);
    set[table_.taller] = board_.rows > board_.cols;
    set[table_.wider] = board_.rows < board_.cols;
    set[table_.no_walls] = board_.walls == 0;
    set.set(table_.rows + board_.rows - kMinSide);
    set.set(table_.cols + board_.cols - kMinSide);
    const auto shapes = all_shapes();
    set.set(table_.size + (std::ranges::find(shapes, shape_of(board_)) - shapes.begin()));
    set.set(table_.hole_at + search_.maze().hole());
    add_edges(table_.hole_beside, board_.hole, set);
  }

  void add_search_size(FeatureSet& set) const {
    set_floors(table_.search_floor, kSearchFloors, search_.within(kTiltLimit).size(), set);
    set_floors(table_.whole_search_floor, kWholeSearchFloors, search_.found().size(), set);
    set_floors(table_.frontier_floor, kFrontierFloors, search_.widest_frontier(kPositions), set);
    set_floors(table_.sequence_floor, kSequenceFloors, search_.sequences_tried(), set);
  }

  void add_edges(int first, Cell cell, FeatureSet& set) const {
    if (cell.col == 1) set.set(first + index_of(Direction::kLeft));
    if (cell.col == board_.cols - 2) set.set(first + index_of(Direction::kRight));
    if (cell.row == 1) set.set(first + index_of(Direction::kUp));
    if (cell.row == board_.rows - 2) set.set(first + index_of(Direction::kDown));
  }

  static void add_event(const FeatureTable::EventFeatures& features, Event event, const Move& move,
                        FeatureSet& set) {
    const int any_direction = features[std::size_t(event)];
    set.set(any_direction).set(any_direction + 1 + index_of(move.direction));
  }

  static void add_collision(const FeatureTable::EventFeatures& features, const Move& move,
                            const Geometry& tilt, FeatureSet& set) {
    add_event(features, Event::kCollision, move, set);
    add_event(features, tilt.red_leads ? Event::kRedLeads : Event::kBlueLeads, move, set);
  }

  /// The place of a move in a run that goes by direction and by the marble that leads.
  static int by_leader(const Move& move, const Geometry& tilt) {
    return index_of(move.direction) * 2 + int{!tilt.red_leads};
  }

  void add_searched_tilts(Position from, FeatureSet& set) const {
    const Maze& maze = search_.maze();
    for (const Direction direction : kDirections) {
      const Spot blue_stop = maze.stop(from.blue, direction);
      if (blue_stop != maze.hole() && blue_stop != maze.stop(from.red, direction)) continue;
      const Move move{from, direction, maze.tilt(from, direction)};
      const Geometry tilt(maze, move);
      tilt.collides ? add_collision(table_.searched, move, tilt, set) : add_loss(move, tilt, set);
    }
  }

  void add_loss(const Move& move, const Geometry& tilt, FeatureSet& set) const {
    add_event(table_.searched, Event::kBlueDrops, move, set);
    set.set(table_.losing_roll + index_of(move.direction) * kLongestRoll + tilt.blue_roll - 1);
    if (!tilt.red_drops) return;
    add_event(table_.searched, Event::kBothDrop, move, set);
    set.set(table_.double_drop + by_leader(move, tilt) * (kLongestRoll - 1) + tilt.gap);
  }

  /// Works back from the win: what every way on from a position has is what all its moves share.
  FeatureSet on_every_shortest_sequence() const {
    const std::vector<Move> moves = search_.shortest_moves();
    if (moves.empty()) return {};
    std::vector<std::pair<Position, FeatureSet>> onward;
    onward.reserve(moves.size());
    for (const Move& move : moves) {
      FeatureSet set = features_of_move(move);
      const auto next = std::ranges::find(onward, move.to, [](auto& entry) { return entry.first; });
      if (next != onward.end()) set |= next->second;
      if (onward.empty() || onward.back().first != move.from) onward.emplace_back(move.from, set);
      onward.back().second &= set;
    }
    const bool unique = std::ssize(moves) == search_.fewest();
    return onward.back().second.set(unique ? table_.one_sequence : table_.many_sequences);
  }

  FeatureSet features_of_move(const Move& move) const {
    FeatureSet set;
    const Geometry tilt(search_.maze(), move);
    const int direction = index_of(move.direction);
    set.set(table_.any_tilt + direction);
    if (search_.depth(move.from) == 0) set.set(table_.first_tilt + direction);
    if (tilt.blue_roll == 0) add_event(table_.needed, Event::kOnlyRedMoves, move, set);
    if (tilt.red_roll == 0) add_event(table_.needed, Event::kOnlyBlueMoves, move, set);
    if (tilt.collides) {
      add_collision(table_.needed, move, tilt, set);
      set.set(table_.collision_gap + by_leader(move, tilt) * kLongestRoll + tilt.gap);
    }
    add_rolls(move, tilt, set);
    if (tilt.red_drops) {
      set.set(table_.last_tilt + direction);
      set.set(table_.winning_roll + direction * kLongestRoll + tilt.red_roll - 1);
    } else {
      add_rest(move.to, set);
    }
    return set;
  }

  void add_rolls(const Move& move, const Geometry& tilt, FeatureSet& set) const {
    const int red_rolls = table_.roll + index_of(move.direction) * 2 * kLongestRoll;
    if (tilt.red_roll > 0) set.set(red_rolls + tilt.red_roll - 1);
    if (tilt.blue_roll > 0) set.set(red_rolls + kLongestRoll + tilt.blue_roll - 1);
    const Spots tracks = track(move.from.red, move.to.red, move.direction) |
                         track(move.from.blue, move.to.blue, move.direction);
    const Position start = start_of(board_);
    set[table_.over_start] = (tracks & (only(start.red) | only(start.blue))) != 0;
  }

  void add_rest(Position at, FeatureSet& set) const {
    set.set(table_.rests_at + at.red).set(table_.rests_at + kSpots + at.blue);
    for (const Cell cell : {cell_at(at.red), cell_at(at.blue)}) {
      add_edges(table_.along_edge, cell, set);
      add_corners(cell, set);
    }
    for (const Position earlier : search_.within(search_.depth(at) - 1)) {
      if (earlier.red == at.red) set.set(table_.returns);
      if (earlier.blue == at.blue) set.set(table_.returns + 1);
      if (earlier == Position{at.blue, at.red}) set.set(table_.swapped);
    }
  }

  void add_corners(Cell cell, FeatureSet& set) const {
    int corner = table_.in_corner;
    for (const int row : {1, board_.rows - 2}) {
      for (const int col : {1, board_.cols - 2}) {
        if (cell == Cell{row, col}) set.set(corner);
        ++corner;
      }
    }
  }

  const FeatureTable& table_ = feature_table();
  Board board_;
  Search search_;
};

}  // namespace

FeatureSet features_of(const Board& board) { return Describer(board).describe(); }

}  // namespace tiltjudge

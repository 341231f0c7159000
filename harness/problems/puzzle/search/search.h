// A fast breadth-first search of one board that keeps what it saw, for aiming and describing.
#pragma once

#include <span>
#include <vector>

#include "harness/problems/puzzle/search/case.h"
#include "harness/problems/puzzle/search/maze.h"

namespace tiltjudge {

class Search {
 public:
  explicit Search(const Board& board);

  const Maze& maze() const { return maze_; }
  int fewest() const { return fewest_; }
  bool wins_in_time() const { return fewest_ != kImpossible && fewest_ <= kTiltLimit; }

  /// The positions found before the first win, nearest first; all of them if there is no win.
  std::span<const Position> found() const { return std::span(queue_).first(size_); }
  /// Those of `found` that are at most `tilts` from the start.
  std::span<const Position> within(int tilts) const;
  /// Those of `found` that are nearer than the win, so that every search must try their tilts.
  std::span<const Position> before_win() const;
  /// The fewest tilts that lead to one of `found`.
  int depth(Position at) const { return depths_[at.key()]; }
  /// The most positions that share a depth of at most `tilts`.
  int widest_frontier(int tilts) const;
  /// The sequences within the limit that a search with no visited set tries, if it only skips
  /// tilts that move nothing.
  int sequences_tried() const;

  /// Every move of every shortest sequence, the deepest first.
  std::vector<Move> shortest_moves() const;
  /// The moves that all shortest sequences share, the deepest first.
  std::vector<Move> needed_moves() const;

 private:
  void run(Position start);

  Maze maze_;
  int fewest_ = kImpossible;
  std::size_t size_ = 0;
  std::array<Position, kPositions> queue_;
  std::array<std::uint16_t, kPositions> depths_;
};

/// As `solved`, by the fast search.
inline Case quickly_solved(const Board& board) { return {board, Search(board).fewest()}; }

}  // namespace tiltjudge

// Every way to place the marbles in one maze, sorted by answer with a single backward search.
#pragma once

#include <vector>

#include "harness/problems/puzzle/search/case.h"
#include "harness/problems/puzzle/search/maze.h"
#include "harness/support/random_source.h"

namespace tiltjudge {

/// More tilts than any board needs.
inline constexpr int kAnyLength = kPositions;

/// For each spot of red, the spots of blue.
using PositionSet = std::array<Spots, kSpots>;

class Placements {
 public:
  /// Ignores where `board` has its marbles, and looks no further than `most_tilts` from a win.
  explicit Placements(const Board& board, int most_tilts = kAnyLength);

  const Board& board() const { return board_; }
  /// The greatest answer found; every answer from 1 to it occurs. 0 if no placement wins.
  int longest() const { return static_cast<int>(layers_.size()); }
  /// `kImpossible` is known only if the search ran out before `most_tilts`.
  bool has(int answer) const;
  /// One of the boards with this answer, which the maze must have.
  Case pick(int answer, RandomSource& random) const;

 private:
  struct Layer {
    Spots reds = 0;  ///< Those with any blue.
    PositionSet blues{};
  };
  class Rewinder;

  Board board_;
  std::vector<Layer> layers_;  ///< By answer, from 1.
  Layer unsolved_;
  bool complete_ = false;
};

/// `spots` must not be empty.
int pick_spot(Spots spots, RandomSource& random);

}  // namespace tiltjudge

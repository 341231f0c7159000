#include "harness/problems/puzzle/search/placements.h"

namespace tiltjudge {

/// Finds the positions from which one tilt, in a fixed direction, leads into a set of positions.
class Placements::Rewinder {
 public:
  Rewinder(const Maze& maze, Direction direction) : stride_(stride(direction)) {
    for_each_spot(maze.floor(), [&](int spot) {
      const int stop = maze.stop(spot, direction);
      lanes_[stop] |= only(spot);
      stops_ |= only(stop);
      crowded_stops_ |= Spots{stop != spot} << stop;
    });
    stops_ &= maze.floor();
    crowded_stops_ &= maze.floor();
  }

  void add_wins(const Maze& maze, Layer& before) const {
    const Spots dropping = lanes_[maze.hole()];
    add(dropping, maze.floor() & ~dropping, before);
  }

  void add_origins(const Layer& after, Layer& before) const {
    for_each_spot(after.reds & stops_, [&](int red) {
      Spots blues = 0;
      for_each_spot(after.blues[red] & stops_, [&](int blue) { blues |= lanes_[blue]; });
      if (blues != 0) add(lanes_[red], blues, before);
    });
    for_each_spot(crowded_stops_, [&](int stop) {
      const int behind = stop - stride_;
      if ((after.blues[stop] & only(behind)) != 0) add_collisions(stop, stride_ > 0, before);
      if ((after.blues[behind] & only(stop)) != 0) add_collisions(stop, stride_ < 0, before);
    });
  }

 private:
  static void add(Spots reds, Spots blues, Layer& layer) {
    layer.reds |= reds;
    for_each_spot(reds, [&](int red) { layer.blues[red] |= blues; });
  }

  void add_collisions(int stop, bool red_has_higher_spot, Layer& before) const {
    for_each_spot(lanes_[stop], [&](int red) {
      const Spots lower = only(red) - 1;
      add(only(red), lanes_[stop] & (red_has_higher_spot ? lower : ~lower), before);
    });
  }

  int stride_;
  Spots stops_ = 0;
  Spots crowded_stops_ = 0;            ///< Those with room for a second marble behind them.
  std::array<Spots, kSpots> lanes_{};  ///< For each stop, the spots that roll to it.
};

Placements::Placements(const Board& board, int most_tilts) : board_(board) {
  const Maze maze(board);
  const std::array<Rewinder, 4> rewinders{{{maze, Direction::kLeft},
                                           {maze, Direction::kRight},
                                           {maze, Direction::kUp},
                                           {maze, Direction::kDown}}};
  unsolved_.reds = maze.floor();
  for_each_spot(maze.floor(), [&](int red) { unsolved_.blues[red] = maze.floor() & ~only(red); });
  layers_.reserve(kTiltLimit + 2);
  while (longest() < most_tilts && !complete_) {
    Layer next;
    for (const Rewinder& rewinder : rewinders) {
      layers_.empty() ? rewinder.add_wins(maze, next) : rewinder.add_origins(layers_.back(), next);
    }
    for_each_spot(next.reds, [&](int red) {
      next.blues[red] &= unsolved_.blues[red];
      unsolved_.blues[red] ^= next.blues[red];
      next.reds &= ~(Spots{next.blues[red] == 0} << red);
      unsolved_.reds &= ~(Spots{unsolved_.blues[red] == 0} << red);
    });
    complete_ = next.reds == 0;
    if (!complete_) layers_.push_back(next);
  }
}

bool Placements::has(int answer) const {
  if (answer == kImpossible) return complete_ && unsolved_.reds != 0;
  return answer >= 1 && answer <= longest();
}

Case Placements::pick(int answer, RandomSource& random) const {
  const Layer& layer = answer == kImpossible ? unsolved_ : layers_[answer - 1];
  const Spot red = pick_spot(layer.reds, random);
  const Spot blue = pick_spot(layer.blues[red], random);
  return {with_start(board_, {red, blue}), answer};
}

int pick_spot(Spots spots, RandomSource& random) {
  for (int skipped = random.below(std::popcount(spots)); skipped > 0; --skipped) spots &= spots - 1;
  return std::countr_zero(spots);
}

}  // namespace tiltjudge

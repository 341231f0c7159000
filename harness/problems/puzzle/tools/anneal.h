// Simulated annealing over boards.
#pragma once

#include <cmath>
#include <functional>

#include "harness/problems/puzzle/search/edits.h"

namespace tiltjudge {

struct Annealing {
  std::function<double(const Board&)> score;
  int steps = 0;
  /// The loss of score that is accepted one time in e. It falls to a fifth of this.
  double temperature = 1;
  std::function<Board(const Board&, RandomSource&)> neighbour = [](const Board& board,
                                                                   RandomSource& random) {
    return nudged(board, random.one_in(3) ? 2 : 1, random);
  };

  /// The best board seen.
  Board run(Board board, RandomSource& random) const {
    double current = score(board);
    std::pair best{current, board};
    for (int step = 0; step < steps; ++step) {
      const Board next = neighbour(board, random);
      const double value = score(next);
      const double heat = temperature * (1 - 0.8 * step / steps);
      if (value < current + heat * std::log((random.below(1 << 20) + 1.0) / (1 << 20))) continue;
      board = next;
      current = value;
      if (value > best.first) best = {value, next};
    }
    return best.second;
  }
};

}  // namespace tiltjudge

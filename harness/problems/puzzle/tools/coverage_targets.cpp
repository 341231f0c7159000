#include "harness/problems/puzzle/tools/coverage_targets.h"

#include <algorithm>
#include <cstdlib>

#include "harness/problems/puzzle/search/edits.h"
#include "harness/problems/puzzle/search/search.h"

namespace tiltjudge {
namespace {

using Targets = std::vector<Target>;

int turned_spot(int spot, int symmetry) {
  static const auto table = [] {
    std::array<std::array<Spot, kSymmetries>, kSpots> images{};
    for (int index = 0; index < kSpots * kSymmetries; ++index) {
      const Board board{kMaxSide, kMaxSide, 0, cell_at(index / kSymmetries), {}, {}};
      images[index / kSymmetries][index % kSymmetries] =
          interior_index(turned(board, index % kSymmetries).hole);
    }
    return images;
  }();
  return table[spot][symmetry];
}

/// The least number that a symmetry gives to two spots and a step from one spot to another.
int orbit(int first, int second, int step = 0) {
  constexpr int kMiddle = 27;
  int least = kTargetsPerKind;
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    const int turned_step = turned_spot(kMiddle + step, symmetry) - turned_spot(kMiddle, symmetry);
    const int pair = turned_spot(first, symmetry) * kSpots + turned_spot(second, symmetry);
    least = std::min(least, pair * 8 + (turned_step + 10) % 5);  // -8, -1, 0, 1, 8 all differ.
  }
  return least;
}

/// Digits of one octal number.
int packed(std::initializer_list<int> digits) {
  int number = 0;
  for (const int digit : digits) number = number * 8 + digit;
  return number;
}

int outcome_of(const Geometry& tilt) {
  return int{tilt.red_drops} + 2 * int{tilt.blue_drops} + 4 * int{tilt.collides};
}

int order_of(const Geometry& tilt) { return int{tilt.in_line} + int{tilt.red_leads}; }

void add_geometry(const Geometry& tilt, int depth, Targets& targets) {
  // With a wall between them, marbles in line roll as if they were not.
  const bool apart = outcome_of(tilt) == 0;
  targets.emplace_back(Target::kGeometry,
                       packed({tilt.red_roll, tilt.blue_roll, outcome_of(tilt),
                               apart ? 0 : order_of(tilt), apart ? 0 : tilt.gap}));
  const int still = int{tilt.red_roll == 0} + 2 * int{tilt.blue_roll == 0};
  targets.emplace_back(Target::kEvent, packed({depth, outcome_of(tilt), order_of(tilt), still}));
}

void add_needed_move(const Search& search, const Move& move, Targets& targets) {
  const Geometry tilt(search.maze(), move);
  const auto [from, direction, to] = move;
  add_geometry(tilt, search.depth(from), targets);
  targets.emplace_back(Target::kTilt, orbit(from.red, from.blue, stride(direction)));
  if (search.depth(from) > 0) targets.emplace_back(Target::kPosition, orbit(from.red, from.blue));
  if (tilt.collides) {
    targets.emplace_back(Target::kCollision, orbit(to.red, to.blue, stride(direction)));
    targets.emplace_back(Target::kGap, packed({search.depth(from), order_of(tilt), tilt.gap}));
  }
  if (tilt.red_drops) targets.emplace_back(Target::kDrop, orbit(from.red, to.red));
  targets.emplace_back(Target::kRoll, orbit(from.red, to.red, stride(direction)) * 2);
  targets.emplace_back(Target::kRoll, orbit(from.blue, to.blue, stride(direction)) * 2 + 1);
}

/// A key that is linear in the four coordinates confuses positions by the offset between them.
Target offset_target(Position needed, Position earlier) {
  std::array red{needed.red / 8 - earlier.red / 8, needed.red % 8 - earlier.red % 8};
  std::array blue{needed.blue / 8 - earlier.blue / 8, needed.blue % 8 - earlier.blue % 8};
  std::array<int, 2> by_axis{};
  for (const int axis : {0, 1}) by_axis[axis] = std::abs(red[axis] * 15 + blue[axis]);
  const auto zeros = std::ranges::count(red, 0) + std::ranges::count(blue, 0);
  return {zeros >= 2 ? Target::kPlainOffset : Target::kOffset,
          std::min(by_axis[0], by_axis[1]) * 128 + std::max(by_axis[0], by_axis[1])};
}

/// Other keys forget which marble is which, or which coordinate is which.
void add_resemblances(const Search& search, Position needed, Targets& targets) {
  for (const Position earlier : search.within(search.depth(needed) - 1)) {
    targets.push_back(offset_target(needed, earlier));
    if (earlier == Position{needed.blue, needed.red}) {
      targets.emplace_back(Target::kSwap, orbit(needed.red, needed.blue));
    }
  }
}

/// Shortest sequences alternate between the axes, so one is a list of choices: back or onward.
Target sequence_target(const std::vector<Move>& moves) {
  int choices = 0;
  for (std::size_t index = 2; index < moves.size(); ++index) {
    choices = choices * 2 + int{moves[index].direction == moves[index - 2].direction};
  }
  return {Target::kSequence, choices};
}

}  // namespace

std::vector<Target> needed_targets(const Board& board) {
  Targets targets;
  const Search search(board);
  if (search.fewest() != kTiltLimit) return targets;
  const std::vector<Move> moves = search.needed_moves();
  for (const Move& move : moves) {
    add_needed_move(search, move, targets);
    add_resemblances(search, move.from, targets);
  }
  if (moves.size() == kTiltLimit) targets.push_back(sequence_target(moves));
  return targets;
}

std::vector<Target> tempting_targets(const Board& board) {
  Targets targets;
  const Search search(board);
  if (search.wins_in_time()) return targets;
  for (const Position from : search.within(kTiltLimit - 1)) {
    for (const Direction direction : kDirections) {
      const Move move{from, direction, search.maze().tilt(from, direction)};
      const Geometry tilt(search.maze(), move);
      if (!tilt.blue_drops) continue;
      add_geometry(tilt, search.depth(from), targets);
      if (!tilt.red_drops) continue;
      targets.emplace_back(Target::kDoubleDrop, orbit(move.to.red, move.to.red, stride(direction)));
      targets.emplace_back(Target::kTilt, orbit(from.red, from.blue, stride(direction)));
    }
  }
  return targets;
}

}  // namespace tiltjudge

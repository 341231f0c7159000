#include "harness/problems/puzzle/generate/reach.h"

#include <algorithm>

#include "harness/problems/puzzle/generate/hard_boards.h"

namespace tiltjudge {
namespace {

Placements placements_for(const Board& board, int answer) {
  return Placements(board, answer == kImpossible ? kAnyLength : answer);
}

/// Only mazes with about a fifth of wall have long answers.
Placements random_maze(Shape shape, int answer, RandomSource& random) {
  const int wall_sixteenths = answer <= 3 ? random.between(0, 8) : random.between(2, 5);
  return placements_for(random_board(shape, wall_sixteenths, random), answer);
}

Placements varied_record(Shape shape, int answer, RandomSource& random) {
  const BoardSet& records = hard_boards().records_of(shape);
  const auto long_enough = [&](const Case& record) { return record.fewest >= answer; };
  const Case& record = records[random.below(std::ranges::count_if(records, long_enough))];
  const Board board = turned_to(record.board, shape, random);
  // The more length the record has to spare, the more change it can take.
  for (int nudges = std::min(4 * record.fewest / answer - 3, 6); nudges > 0; nudges /= 3) {
    Placements maze(nudged(board, nudges, random), answer);
    if (maze.has(answer)) return maze;
  }
  return Placements(board, answer);
}

}  // namespace

bool can_reach(Shape shape, int answer) {
  return answer == kImpossible || (answer >= 1 && answer <= hard_boards().longest_answer(shape));
}

Placements maze_reaching(Shape shape, int answer, RandomSource& random) {
  const bool likely = answer <= std::min(hard_boards().longest_answer(shape) / 3, 2 * kTiltLimit);
  for (int tries = likely ? 2 : 0; tries > 0 || answer == kImpossible; --tries) {
    Placements maze = random_maze(shape, answer, random);
    if (maze.has(answer)) return maze;
  }
  return varied_record(shape, answer, random);
}

std::optional<Case> placed_for(const Board& board, int answer, RandomSource& random) {
  const Placements maze = placements_for(board, answer);
  return maze.has(answer) ? std::optional(maze.pick(answer, random)) : std::nullopt;
}

}  // namespace tiltjudge

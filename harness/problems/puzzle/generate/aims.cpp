#include "harness/problems/puzzle/generate/aims.h"

#include <rapidcheck/Random.h>

#include <algorithm>

#include "harness/problems/puzzle/generate/hard_boards.h"
#include "harness/problems/puzzle/generate/reach.h"
#include "harness/problems/puzzle/generate/simpler_boards.h"
#include "harness/problems/puzzle/search/search.h"

namespace tiltjudge {
namespace {

using Family = rc::Gen<Case>;

/// `draw(random)` gives each member before it is turned.
template <typename Draw>
Family family_of(Draw draw) {
  return [draw = std::move(draw)](const rc::Random& drawn, int size) {
    RandomSource random(rc::Random(drawn).next());
    const Case item = draw(random);
    return shrinkable({turned(item.board, size % kSymmetries), item.fewest});
  };
}

Family symmetries_of(const Case& item) {
  return family_of([item](RandomSource&) { return item; });
}

Family placements_of(Placements maze, int answer) {
  return family_of(
      [maze = std::move(maze), answer](RandomSource& random) { return maze.pick(answer, random); });
}

/// The best of a few draws.
template <typename Draw, typename Score>
Case best_of(int draws, const Draw& draw, const Score& score) {
  Case best;
  for (long best_score = -1; draws > 0; --draws) {
    const Board board = draw();
    const Search search(board);
    const auto value = static_cast<long>(score(search));
    if (value > best_score) best = {board, search.fewest()};
    best_score = std::max(best_score, value);
  }
  return best;
}

std::size_t search_size(const Search& search) { return search.found().size(); }

/// A shape in which `answer` is far from the record, so that many boards have it. Large shapes
/// come more often, since they have more to go wrong.
Shape roomy_shape(int answer, RandomSource& random) {
  const auto shapes = all_shapes();
  while (true) {
    const Shape shape = shapes[std::max(random.below(shapes.size()), random.below(shapes.size()))];
    if (hard_boards().longest_answer(shape) >= std::max(2 * answer, kTiltLimit)) return shape;
  }
}

Shape no_smaller_than(Shape shape, RandomSource& random) {
  return {random.between(shape.rows, kMaxSide), random.between(shape.cols, kMaxSide)};
}

/// Whether an aim is still on its first pass over `set` in all symmetries.
bool is_touring(const BoardSet& set, Turn turn) { return turn.number < set.size() * kSymmetries; }

/// The set lap after lap, each board turned a new way on each lap.
Case toured(const BoardSet& set, Turn turn) {
  const std::size_t index = (turn.number + RandomSource(turn.seed).below(set.size())) % set.size();
  const Board first = turned(set[index].board, RandomSource(turn.seed, ~index).below(kSymmetries));
  return {turned(first, turn.number / set.size() % kSymmetries), set[index].fewest};
}

/// `item` with changes that spare its shortest sequences, so that seeds do not share boards.
Case disguised(Case item, RandomSource& random) {
  const Search original(item.board);
  const std::vector<Move> moves = original.shortest_moves();
  for (int tries = 0; tries < 3; ++tries) {
    const Board board = nudged(item.board, random);
    const Search search(board);
    if (search.fewest() == item.fewest && search_size(search) >= search_size(original) &&
        search.shortest_moves() == moves) {
      return {board, item.fewest};
    }
  }
  return item;
}

/// The larger search of two near a board of the set.
Family exploring(const BoardSet& set, RandomSource& random) {
  const Board board = turned(random.pick(set).board, random.below(kSymmetries));
  return symmetries_of(best_of(
      2, [&] { return nudged(board, random.between(2, 3), random); }, search_size));
}

Family brittle(Turn turn, RandomSource& random) {
  const BoardSet& set = hard_boards().brittle;
  if (is_touring(set, turn)) return symmetries_of(disguised(toured(set, turn), random));
  const Shape shape = random.one_in(3) ? roomy_shape(kTiltLimit, random) : kLargestShape;
  const Placements maze = maze_reaching(shape, kTiltLimit, random);
  return symmetries_of(best_of(
      2, [&] { return maze.pick(kTiltLimit, random).board; },
      [](const Search& search) { return search.needed_moves().size(); }));
}

Family tempting(Turn turn, RandomSource& random) {
  const BoardSet& set = hard_boards().tempting;
  return is_touring(set, turn) ? symmetries_of(toured(set, turn)) : exploring(set, random);
}

Family large_search(Turn turn, RandomSource& random) {
  const BoardSet& set = hard_boards().large;
  return is_touring(set, turn) ? symmetries_of(toured(set, turn)) : exploring(set, random);
}

/// A few steps from `item`, none of which changes whether it can be won or shortens the win.
Case wandered(Case item, RandomSource& random) {
  for (int tries = 0, steps = random.between(2, 4); tries < 8 && steps > 0; ++tries) {
    const Case next = quickly_solved(nudged(item.board, random));
    const bool past_limit = item.fewest > kTiltLimit && next.fewest > item.fewest;
    if (next.fewest != item.fewest && !past_limit) continue;
    item = next;
    --steps;
  }
  return item;
}

/// One lap of the set, all turned the same way, and then boards near it.
template <BoardSet HardBoards::*kSet>
Family extreme(Turn turn, RandomSource& random) {
  const BoardSet& set = hard_boards().*kSet;
  if (turn.number >= set.size()) {
    const Case item = wandered(random.pick(set), random);
    return symmetries_of({turned(item.board, random.below(kSymmetries)), item.fewest});
  }
  RandomSource of_seed(turn.seed);
  const Case& item = set[(turn.number + of_seed.below(set.size())) % set.size()];
  return symmetries_of({turned(item.board, of_seed.below(kSymmetries)), item.fewest});
}

long needed_collisions(const Search& search) {
  return std::ranges::count_if(search.needed_moves(), [&](const Move& move) {
    return Geometry(search.maze(), move).collides;
  });
}

/// Every pair of shape and answer in turn: their numbers, 61 and 13, have no common factor. Each
/// fourth turn goes to the largest shape, which the other aims reach only with long answers.
Family every_answer(Turn turn, RandomSource& random) {
  constexpr int kAnswers = kTiltLimit + 3;
  if (turn.number % 4 == 3) {
    const int answer = random.between(1, kTiltLimit - 1);
    return placements_of(maze_reaching(kLargestShape, answer, random), answer);
  }
  const auto shapes = all_shapes();
  const std::size_t pairs = shapes.size() * kAnswers;
  const std::uint64_t place = turn.number - turn.number / 4 + RandomSource(turn.seed).below(pairs);
  const int answer = place % kAnswers == 0 ? kImpossible : static_cast<int>(place % kAnswers);
  const Shape shape = shapes[place % shapes.size()];
  const int longest = hard_boards().longest_answer(shape);
  if (turn.number < 2 * pairs && longest > 1) {
    // The opening has few boards of each shape, so they had better be eventful.
    const int wanted = answer <= longest ? answer : random.between(2, longest);
    const auto draw = [&] {
      return maze_reaching(shape, wanted, random).pick(wanted, random).board;
    };
    return symmetries_of(best_of(4, draw, needed_collisions));
  }
  // Tiny shapes have few boards, and would only repeat them after some laps.
  const bool spent = answer > longest || (turn.number > 32 * pairs && shape.interior_area() <= 12);
  return placements_of(maze_reaching(spent ? roomy_shape(answer, random) : shape, answer, random),
                       answer);
}

/// Both sides of the limit, the far side more, as the brittle boards are all on the near side.
Family at_the_limit(Turn, RandomSource& random) {
  const int answer = kTiltLimit + random.pick(std::array{-1, 0, 0, 1, 1, 1, 1, 2});
  const Shape shape = roomy_shape(answer, random);
  Placements maze = maze_reaching(shape, answer, random);
  if (!random.one_in(3)) return placements_of(std::move(maze), answer);
  const Board board = maze.pick(answer, random).board;
  return symmetries_of({padded(board, no_smaller_than(shape, random), random), answer});
}

/// By turns every answer from the longest known down to the limit, and the longest of some shape.
Family long_answer(Turn turn, RandomSource& random) {
  const int longest = hard_boards().longest_answer(kLargestShape);
  const int answers = longest - kTiltLimit;
  const bool counting_down = turn.number % 2 == 0 && turn.number / 2 < 8ULL * answers;
  if (counting_down) {
    const int answer = longest - static_cast<int>(turn.number / 2 % answers);
    return placements_of(maze_reaching(kLargestShape, answer, random), answer);
  }
  const Shape shape = roomy_shape(kTiltLimit + 1, random);
  const Board record = turned_to(random.pick(hard_boards().records_of(shape)).board, shape, random);
  if (turn.number < 2ULL * answers) return symmetries_of(quickly_solved(record));
  Placements maze(nudged(record, random.between(1, 2), random));
  const int answer =
      maze.longest() > 0 ? maze.longest() - random.below(1 + maze.longest() / 8) : -1;
  return placements_of(std::move(maze), answer);
}

/// No win, yet much to search: most random impossible boards are stuck from the start.
Family impossible(Turn, RandomSource& random) {
  const Placements maze = maze_reaching(roomy_shape(kImpossible, random), kImpossible, random);
  return symmetries_of(best_of(
      3, [&] { return maze.pick(kImpossible, random).board; }, search_size));
}

/// Hardly any wall, or hardly any floor.
Family bare_or_cramped(Turn, RandomSource& random) {
  const Shape shape = random.one_in(3) ? kLargestShape : roomy_shape(1, random);
  if (random.one_in(2)) {
    Placements maze(random_board(shape, random.below(2), random));
    const int answer = maze.longest() > 0 ? random.between(1, maze.longest()) : kImpossible;
    return placements_of(std::move(maze), answer);
  }
  const Shape inner = random.pick(all_shapes().first(all_shapes().size() / 3));
  const Board board = random_board(inner, random.below(8), random);
  return symmetries_of(quickly_solved(
      padded(board, random.one_in(2) ? kLargestShape : no_smaller_than(inner, random), random)));
}

Family uniform(Turn, RandomSource&) {
  return family_of([](RandomSource& random) { return quickly_solved(uniform_board(random)); });
}

/// Gives `aim` random that depend on nothing but the turn and `kStream`.
template <Family (*aim)(Turn, RandomSource&), int kStream>
Family with_random(Turn turn) {
  RandomSource random(turn.seed, turn.number * 16 + kStream);
  return aim(turn, random);
}

// The aims that have a set open with the share that takes them through it within 5,000 boards.
// Later they get less, as one large search costs a solution as much as ten other boards.
constexpr std::array kAims{
    Aim{"every-answer", {33, 40}, {28, 34}, with_random<every_answer, 0>},
    Aim{"brittle", {50, 32}, {50, 26}, with_random<brittle, 1>},
    Aim{"at-the-limit", {9, 16}, {4, 6}, with_random<at_the_limit, 2>},
    Aim{"large-search", {6, 3}, {6, 3}, with_random<large_search, 3>},
    Aim{"tempting", {7, 5}, {7, 5}, with_random<tempting, 4>},
    Aim{"long-answer", {4, 3}, {13, 25}, with_random<long_answer, 5>},
    Aim{"impossible", {3, 7}, {3, 7}, with_random<impossible, 6>},
    Aim{"bare-or-cramped", {3, 6}, {3, 6}, with_random<bare_or_cramped, 7>},
    Aim{"uniform", {3, 10}, {3, 10}, with_random<uniform, 8>},
    Aim{"extreme", {10, 6}, {2, 2}, with_random<extreme<&HardBoards::extreme>, 9>},
    Aim{"long-extreme", {0, 0}, {9, 4}, with_random<extreme<&HardBoards::long_extreme>, 10>},
};

}  // namespace

std::span<const Aim> all_aims() { return kAims; }

Board uniform_board(RandomSource& random) {
  const Shape shape = random.pick(all_shapes());
  return random_board(shape, random.between(0, 8), random);
}

}  // namespace tiltjudge

#include "harness/boards/aims.h"

#include <rapidcheck/Random.h>

#include <algorithm>

#include "harness/boards/atlas.h"
#include "harness/boards/reach.h"
#include "harness/boards/search.h"
#include "harness/boards/shrinks.h"

namespace tiltjudge {
namespace {

using Family = rc::Gen<Case>;

/// `draw(dice)` gives each member before it is turned.
template <typename Draw>
Family family_of(Draw draw) {
  return [draw = std::move(draw)](const rc::Random& random, int size) {
    Dice dice(rc::Random(random).next());
    const Case item = draw(dice);
    return shrinkable({turned(item.board, size % kSymmetries), item.fewest});
  };
}

Family symmetries_of(const Case& item) {
  return family_of([item](Dice&) { return item; });
}

Family placements_of(Placements maze, int answer) {
  return family_of(
      [maze = std::move(maze), answer](Dice& dice) { return maze.pick(answer, dice); });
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
Shape roomy_shape(int answer, Dice& dice) {
  const auto shapes = all_shapes();
  while (true) {
    const Shape shape = shapes[std::max(dice.below(shapes.size()), dice.below(shapes.size()))];
    if (atlas().longest_answer(shape) >= std::max(2 * answer, kTiltLimit)) return shape;
  }
}

Shape no_smaller_than(Shape shape, Dice& dice) {
  return {dice.between(shape.rows, kMaxSide), dice.between(shape.cols, kMaxSide)};
}

/// Whether an aim is still on its first pass over `shelf` in all symmetries.
bool is_touring(const Shelf& shelf, Turn turn) { return turn.number < shelf.size() * kSymmetries; }

/// The shelf lap after lap, each board turned a new way on each lap.
Case toured(const Shelf& shelf, Turn turn) {
  const std::size_t index = (turn.number + Dice(turn.seed).below(shelf.size())) % shelf.size();
  const Board first = turned(shelf[index].board, Dice(turn.seed, ~index).below(kSymmetries));
  return {turned(first, turn.number / shelf.size() % kSymmetries), shelf[index].fewest};
}

/// `item` with changes that spare its shortest sequences, so that seeds do not share boards.
Case disguised(Case item, Dice& dice) {
  const Search original(item.board);
  const std::vector<Move> moves = original.shortest_moves();
  for (int tries = 0; tries < 3; ++tries) {
    const Board board = nudged(item.board, dice);
    const Search search(board);
    if (search.fewest() == item.fewest && search_size(search) >= search_size(original) &&
        search.shortest_moves() == moves) {
      return {board, item.fewest};
    }
  }
  return item;
}

/// The larger search of two near a board of the shelf.
Family exploring(const Shelf& shelf, Dice& dice) {
  const Board board = turned(dice.pick(shelf).board, dice.below(kSymmetries));
  return symmetries_of(best_of(
      2, [&] { return nudged(board, dice.between(2, 3), dice); }, search_size));
}

Family brittle(Turn turn, Dice& dice) {
  const Shelf& shelf = atlas().brittle;
  if (is_touring(shelf, turn)) return symmetries_of(disguised(toured(shelf, turn), dice));
  const Shape shape = dice.one_in(3) ? roomy_shape(kTiltLimit, dice) : kLargestShape;
  const Placements maze = maze_reaching(shape, kTiltLimit, dice);
  return symmetries_of(best_of(
      2, [&] { return maze.pick(kTiltLimit, dice).board; },
      [](const Search& search) { return search.needed_moves().size(); }));
}

Family tempting(Turn turn, Dice& dice) {
  const Shelf& shelf = atlas().tempting;
  return is_touring(shelf, turn) ? symmetries_of(toured(shelf, turn)) : exploring(shelf, dice);
}

Family large_search(Turn turn, Dice& dice) {
  const Shelf& shelf = atlas().large;
  return is_touring(shelf, turn) ? symmetries_of(toured(shelf, turn)) : exploring(shelf, dice);
}

long needed_collisions(const Search& search) {
  return std::ranges::count_if(search.needed_moves(), [&](const Move& move) {
    return Geometry(search.maze(), move).collides;
  });
}

/// Every pair of shape and answer in turn: their numbers, 61 and 13, have no common factor. Each
/// fourth turn goes to the largest shape, which the other aims reach only with long answers.
Family every_answer(Turn turn, Dice& dice) {
  constexpr int kAnswers = kTiltLimit + 3;
  if (turn.number % 4 == 3) {
    const int answer = dice.between(1, kTiltLimit - 1);
    return placements_of(maze_reaching(kLargestShape, answer, dice), answer);
  }
  const auto shapes = all_shapes();
  const std::size_t pairs = shapes.size() * kAnswers;
  const std::uint64_t place = turn.number - turn.number / 4 + Dice(turn.seed).below(pairs);
  const int answer = place % kAnswers == 0 ? kImpossible : static_cast<int>(place % kAnswers);
  const Shape shape = shapes[place % shapes.size()];
  const int longest = atlas().longest_answer(shape);
  if (turn.number < 2 * pairs && longest > 1) {
    // The opening has few boards of each shape, so they had better be eventful.
    const int wanted = answer <= longest ? answer : dice.between(2, longest);
    const auto draw = [&] { return maze_reaching(shape, wanted, dice).pick(wanted, dice).board; };
    return symmetries_of(best_of(4, draw, needed_collisions));
  }
  // Tiny shapes have few boards, and would only repeat them after some laps.
  const bool spent = answer > longest || (turn.number > 32 * pairs && shape.interior_area() <= 12);
  return placements_of(maze_reaching(spent ? roomy_shape(answer, dice) : shape, answer, dice),
                       answer);
}

/// Both sides of the limit, the far side more, as the brittle boards are all on the near side.
Family at_the_limit(Turn, Dice& dice) {
  const int answer = kTiltLimit + dice.pick(std::array{-1, 0, 0, 1, 1, 1, 1, 2});
  const Shape shape = roomy_shape(answer, dice);
  Placements maze = maze_reaching(shape, answer, dice);
  if (!dice.one_in(3)) return placements_of(std::move(maze), answer);
  const Board board = maze.pick(answer, dice).board;
  return symmetries_of({padded(board, no_smaller_than(shape, dice), dice), answer});
}

/// By turns every answer from the longest known down to the limit, and the longest of some shape.
Family long_answer(Turn turn, Dice& dice) {
  const int longest = atlas().longest_answer(kLargestShape);
  const int answers = longest - kTiltLimit;
  const bool counting_down = turn.number % 2 == 0 && turn.number / 2 < 8ULL * answers;
  if (counting_down) {
    const int answer = longest - static_cast<int>(turn.number / 2 % answers);
    return placements_of(maze_reaching(kLargestShape, answer, dice), answer);
  }
  const Shape shape = roomy_shape(kTiltLimit + 1, dice);
  const Board record = turned_to(dice.pick(atlas().records_of(shape)).board, shape, dice);
  if (turn.number < 2ULL * answers) return symmetries_of(quickly_solved(record));
  Placements maze(nudged(record, dice.between(1, 2), dice));
  const int answer = maze.longest() > 0 ? maze.longest() - dice.below(1 + maze.longest() / 8) : -1;
  return placements_of(std::move(maze), answer);
}

/// No win, yet much to search: most random impossible boards are stuck from the start.
Family impossible(Turn, Dice& dice) {
  const Placements maze = maze_reaching(roomy_shape(kImpossible, dice), kImpossible, dice);
  return symmetries_of(best_of(
      3, [&] { return maze.pick(kImpossible, dice).board; }, search_size));
}

/// Hardly any wall, or hardly any floor.
Family bare_or_cramped(Turn, Dice& dice) {
  const Shape shape = dice.one_in(3) ? kLargestShape : roomy_shape(1, dice);
  if (dice.one_in(2)) {
    Placements maze(random_board(shape, dice.below(2), dice));
    const int answer = maze.longest() > 0 ? dice.between(1, maze.longest()) : kImpossible;
    return placements_of(std::move(maze), answer);
  }
  const Shape inner = dice.pick(all_shapes().first(all_shapes().size() / 3));
  const Board board = random_board(inner, dice.below(8), dice);
  return symmetries_of(quickly_solved(
      padded(board, dice.one_in(2) ? kLargestShape : no_smaller_than(inner, dice), dice)));
}

Family uniform(Turn, Dice&) {
  return family_of([](Dice& dice) { return quickly_solved(uniform_board(dice)); });
}

/// Gives `aim` dice that depend on nothing but the turn and `kStream`.
template <Family (*aim)(Turn, Dice&), int kStream>
Family with_dice(Turn turn) {
  Dice dice(turn.seed, turn.number * 16 + kStream);
  return aim(turn, dice);
}

// The aims that have a shelf open with the share that takes them through it within 5,000 boards.
// Later they get less, as one large search costs a solution as much as ten other boards.
constexpr std::array kAims{
    Aim{"every-answer", {33, 42}, {28, 36}, with_dice<every_answer, 0>},
    Aim{"brittle", {50, 32}, {50, 26}, with_dice<brittle, 1>},
    Aim{"at-the-limit", {14, 18}, {6, 6}, with_dice<at_the_limit, 2>},
    Aim{"large-search", {6, 3}, {6, 3}, with_dice<large_search, 3>},
    Aim{"tempting", {7, 5}, {7, 5}, with_dice<tempting, 4>},
    Aim{"long-answer", {4, 3}, {17, 27}, with_dice<long_answer, 5>},
    Aim{"impossible", {4, 7}, {4, 7}, with_dice<impossible, 6>},
    Aim{"bare-or-cramped", {3, 6}, {3, 6}, with_dice<bare_or_cramped, 7>},
    Aim{"uniform", {7, 12}, {7, 12}, with_dice<uniform, 8>},
};

}  // namespace

std::span<const Aim> all_aims() { return kAims; }

Board uniform_board(Dice& dice) {
  const Shape shape = dice.pick(all_shapes());
  return random_board(shape, dice.between(0, 8), dice);
}

}  // namespace tiltjudge

// Families of faults that show only on a rare board, planted in a breadth-first search.
#include <fmt/format.h>

#include <algorithm>
#include <bitset>

#include "harness/bench/strength/fault.h"
#include "harness/problems/puzzle/search/edits.h"
#include "harness/problems/puzzle/search/maze.h"

namespace tiltjudge {
namespace {

constexpr int kKeys = 1 << 14;

/// One tilt, as a fault sees it.
struct Step {
  const Board& board;
  const Maze& maze;
  Move move;
  int depth;   ///< Tilts before this one.
  int queued;  ///< Positions ever queued.
  int waiting;

  bool wins() const { return maze.is_won(move.to); }
  bool goes(Direction way) const { return move.direction == way; }
  Geometry geometry() const { return {maze, move}; }
};

struct Flaw {
  std::string name;
  std::function<bool(const Step&)> skips = {};
  std::function<bool(const Step&)> takes_for_win = {};
  std::function<int(Cell red, Cell blue)> key = {};

  int key_of(Position at) const { return key ? key(cell_at(at.red), cell_at(at.blue)) : at.key(); }
};

int flawed_search(const Board& board, const Flaw& flaw, int limit) {
  static std::array<std::pair<Position, int>, kPositions> queue;
  const Maze maze(board);
  queue[0] = {start_of(board), 0};
  std::bitset<kKeys> seen;
  seen.set(flaw.key_of(start_of(board)));
  for (int head = 0, tail = 1; head < tail && queue[head].second < limit; ++head) {
    const auto [from, depth] = queue[head];
    for (const Direction direction : kDirections) {
      const Position to = maze.tilt(from, direction);
      const Step step{board, maze, {from, direction, to}, depth, tail, tail - head};
      if (step.wins() && !(flaw.skips && flaw.skips(step))) return depth + 1;
      if (to.blue == maze.hole() && flaw.takes_for_win && flaw.takes_for_win(step))
        return depth + 1;
      if (to.blue == maze.hole() || seen[flaw.key_of(to)] || (flaw.skips && flaw.skips(step)))
        continue;
      seen.set(flaw.key_of(to));
      queue[tail++] = {to, depth + 1};
    }
  }
  return kImpossible;
}

Spot any_spot(RandomSource& random) { return random.below(kSpots); }
std::string text(Spot spot) { return fmt::format("({},{})", cell_at(spot).row, cell_at(spot).col); }

Flaw one_position(RandomSource& random) {
  const Position at{any_spot(random), any_spot(random)};
  return {text(at.red) + text(at.blue), [at](const Step& step) { return step.move.to == at; }};
}

Flaw one_tilt_from_a_position(RandomSource& random) {
  const Position at{any_spot(random), any_spot(random)};
  const Direction way = random.pick(kDirections);
  return {text(at.red) + text(at.blue) + letter(way),
          [=](const Step& step) { return step.move.from == at && step.goes(way); }};
}

Flaw collision_at_a_cell(RandomSource& random) {
  const Spot spot = any_spot(random);
  const Direction way = random.pick(kDirections);
  return {text(spot) + letter(way), [=](const Step& step) {
            return step.move.to.red == spot && step.goes(way) && step.geometry().collides;
          }};
}

Flaw cell_at_a_depth(RandomSource& random) {
  const Spot spot = any_spot(random);
  const int depth = random.below(kTiltLimit);
  return {fmt::format("{} after {}", text(spot), depth),
          [=](const Step& step) { return step.depth == depth && step.move.from.blue == spot; }};
}

Flaw key_modulo(RandomSource& random) {
  const int modulus = random.between(500, 7500);
  return {fmt::format("mod {}", modulus), {}, {}, [=](Cell red, Cell blue) {
            return (red.row * 1000 + red.col * 100 + blue.row * 10 + blue.col) % modulus;
          }};
}

Flaw key_radix(RandomSource& random) {
  std::array weights{1, 8, 64, 512};
  const int lowered = random.between(1, 3);
  weights[lowered] -= random.between(1, 2);
  random.shuffle(weights);
  return {fmt::format("{} {} {} {}", weights[0], weights[1], weights[2], weights[3]),
          {},
          {},
          [=](Cell red, Cell blue) {
            return red.row * weights[0] + red.col * weights[1] + blue.row * weights[2] +
                   blue.col * weights[3];
          }};
}

Flaw short_queue(RandomSource& random) {
  const int size = random.between(100, 600);
  return {fmt::format("{} in all", size),
          [=](const Step& step) { return step.queued >= size && !step.wins(); }};
}

Flaw short_ring(RandomSource& random) {
  const int size = random.between(30, 160);
  return {fmt::format("{} waiting", size),
          [=](const Step& step) { return step.waiting >= size && !step.wins(); }};
}

Flaw pair_of_rolls(RandomSource& random) {
  const std::pair rolls{random.below(8), random.below(8)};
  const bool winning = random.one_in(2);
  const Direction way = random.pick(kDirections);
  return {fmt::format("{} red {} blue {} wins {}", letter(way), rolls.first, rolls.second, winning),
          [=](const Step& step) {
            if (!step.goes(way) || step.wins() != winning) return false;
            return std::pair(step.geometry().red_roll, step.geometry().blue_roll) == rolls;
          }};
}

/// Both marbles rolling along one lane, by exact lengths.
struct Lane {
  explicit Lane(RandomSource& random)
      : way(random.pick(kDirections)),
        red_leads(random.one_in(2)),
        gap(random.below(7)),
        lead_roll(random.below(7 - gap)) {}

  std::string name() const {
    return fmt::format("{} {} leads by {}, rolls {}", letter(way), red_leads ? "red" : "blue", gap,
                       lead_roll);
  }

  bool matches(const Step& step) const {
    if (!step.goes(way)) return false;
    const Geometry tilt = step.geometry();
    return (tilt.collides || (tilt.red_drops && tilt.blue_drops)) && tilt.red_leads == red_leads &&
           tilt.gap == gap && (red_leads ? tilt.red_roll : tilt.blue_roll) == lead_roll;
  }

  Direction way;
  bool red_leads;
  int gap;
  int lead_roll;
};

Flaw collision_geometry(RandomSource& random) {
  const Lane lane(random);
  return {lane.name(), std::bind_front(&Lane::matches, lane)};
}

Flaw double_drop_geometry(RandomSource& random) {
  const Lane lane(random);
  return {lane.name(), {}, std::bind_front(&Lane::matches, lane)};
}

Flaw double_drop_at_a_hole(RandomSource& random) {
  const Spot hole = any_spot(random);
  const Direction way = random.pick(kDirections);
  return {text(hole) + letter(way), {}, [=](const Step& step) {
            return step.move.to == Position{hole, hole} && step.goes(way);
          }};
}

Flaw shape_and_answer(RandomSource& random) {
  const Shape shape = random.pick(all_shapes());
  const int answer = random.between(1, kTiltLimit);
  return {fmt::format("{}x{} in {}", shape.rows, shape.cols, answer), [=](const Step& step) {
            return shape_of(step.board) == shape && step.depth + 1 >= answer && step.wins() &&
                   fewest_tilts(step.board) == answer;
          }};
}

Flaw shape_and_collision(RandomSource& random) {
  const Shape shape = random.pick(all_shapes());
  const Direction way = random.pick(kDirections);
  return {fmt::format("{}x{} {}", shape.rows, shape.cols, letter(way)), [=](const Step& step) {
            return shape_of(step.board) == shape && step.goes(way) && step.geometry().collides;
          }};
}

Flaw collision_at_a_depth(RandomSource& random) {
  const int depth = random.below(kTiltLimit - 1);
  const int gap = random.below(7);
  const Direction way = random.pick(kDirections);
  return {fmt::format("{} gap {} after {}", letter(way), gap, depth), [=](const Step& step) {
            return step.depth == depth && step.goes(way) && step.geometry().collides &&
                   step.geometry().gap == gap;
          }};
}

constexpr std::array<std::pair<const char*, Flaw (*)(RandomSource&)>, 15> kFamilies{{
    {"one position", one_position},
    {"one tilt from a position", one_tilt_from_a_position},
    {"collision at a cell", collision_at_a_cell},
    {"cell at a depth", cell_at_a_depth},
    {"key modulo a table size", key_modulo},
    {"key with a wrong radix", key_radix},
    {"short queue", short_queue},
    {"short ring buffer", short_ring},
    {"pair of roll lengths", pair_of_rolls},
    {"collision geometry", collision_geometry},
    {"collision gap at a depth", collision_at_a_depth},
    {"double drop geometry", double_drop_geometry},
    {"double drop at a hole", double_drop_at_a_hole},
    {"shape and answer", shape_and_answer},
    {"shape and collision", shape_and_collision},
}};

Fault plant(const char* family, const Flaw& flaw, Variant variant) {
  const int limit = variant == Variant::kUnbounded ? kPositions : kTiltLimit;
  return {family, flaw.name, variant, [=](const Case& item) {
            return expected_number(flawed_search(item.board, flaw, limit), variant) !=
                   expected_number(item.fewest, variant);
          }};
}

}  // namespace

std::vector<Fault> planted_faults(int each, std::uint64_t seed) {
  // `path` is left out: it fails wherever `count` does.
  constexpr std::array kVariants{Variant::kCount, Variant::kPossible, Variant::kUnbounded};
  std::vector<Fault> faults;
  RandomSource random(seed);
  for (const auto& [family, draw] : kFamilies) {
    for (int index = 0; index < each; ++index) {
      faults.push_back(plant(family, draw(random), kVariants[index % kVariants.size()]));
    }
  }
  return faults;
}

}  // namespace tiltjudge

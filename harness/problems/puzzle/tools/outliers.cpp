// The sets that hold both ends of every quantity. The quests share their finds, as a board that is
// extreme in one way is often a good start for another.
#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "harness/problems/puzzle/tools/anneal.h"
#include "harness/problems/puzzle/tools/finders.h"
#include "harness/problems/puzzle/tools/quests.h"

namespace tiltjudge {
namespace {

constexpr int kNoMerit = std::numeric_limits<int>::min();

Board resized(const Board& board, RandomSource& random) {
  Shape shape = shape_of(board);
  int& side = random.one_in(2) ? shape.rows : shape.cols;
  if (random.one_in(2)) {
    side = std::min(side + 1, kMaxSide);
    return padded(board, shape, random);
  }
  --side;
  return shape.interior_area() >= 3 ? cut_to(board, shape, random) : board;
}

/// The maze of `board` with the marbles placed for the longest win that `condition` allows.
Board placed_under(const Condition& condition, const Board& board, RandomSource& random) {
  if (!condition.needs_win()) return board;
  const Placements maze(board, condition.most);
  return maze.longest() > 0 ? maze.pick(maze.longest(), random).board : board;
}

Board varied(const Condition& condition, const Board& board, RandomSource& random) {
  if (random.one_in(50)) return resized(board, random);
  const Board next = nudged(board, random.pick(std::array{1, 1, 1, 2, 2, 3}), random);
  return random.one_in(16) ? placed_under(condition, next, random) : next;
}

class Hunt {
 public:
  Hunt(std::vector<Quest> quests, std::uint64_t seed)
      : quests_(std::move(quests)), bests_(quests_.size()), random_(seed) {}

  /// Anneals for each quest in turn, until so many runs in a row only tie with its best board that
  /// there seems to be no better one.
  void run(int rounds, int steps) {
    constexpr int kTiesToSettle = 3;
    for (int draw = 0; draw < 500; ++draw) offer(fresh(quests_[draw % quests_.size()].condition));
    for (int round = 0; round < rounds; ++round) {
      for (std::size_t index = 0; index < quests_.size(); ++index) {
        if (bests_[index].ties < kTiesToSettle) pursue(index, round % 2 == 0, steps);
      }
    }
  }

  /// Few boards that hold every best value between them, each in the images that its quests need.
  std::vector<Board> chosen() const {
    std::vector<Board> set;
    std::vector<bool> held(quests_.size());
    while (true) {
      const auto gain = [&](const Find& find) { return newly_held(find, held).size(); };
      const Find& find = *std::ranges::max_element(finds_, {}, gain);
      Images images = 0;
      for (const std::size_t index : newly_held(find, held)) {
        held[index] = true;
        images |= quests_[index].quantity->images;
      }
      if (images == 0) return set;
      for_each_spot(images, [&](int symmetry) { set.push_back(turned(find.board, symmetry)); });
    }
  }

  void print() const {
    for (std::size_t index = 0; index < quests_.size(); ++index) {
      const int merit = bests_[index].merit;
      if (merit == kNoMerit) continue;
      fmt::print("{}: {}\n", quests_[index].name(),
                 quests_[index].end == End::kMost ? merit : -merit);
    }
  }

 private:
  struct Best {
    int merit = kNoMerit;
    Board board = {};
    int ties = 0;  ///< Runs from elsewhere that came to the same merit, since one fell short.
  };

  struct Find {
    Board board;
    std::vector<std::pair<std::size_t, int>> merits;  ///< Of the quests that it led or tied in.
  };

  Board fresh(const Condition& condition) {
    const Shape shape = random_.one_in(4) ? random_.pick(all_shapes()) : kLargestShape;
    return placed_under(condition, random_board(shape, random_.between(1, 5), random_), random_);
  }

  void pursue(std::size_t index, bool afresh, int steps) {
    const Quest& quest = quests_[index];
    Best& best = bests_[index];
    const int before = best.merit;
    const bool resumes = !afresh && before != kNoMerit;
    const double scale = before == kNoMerit ? 0 : std::abs(before);
    const double heat = (0.2 + scale / 60) * random_.between(2, 6) / 4;
    const Annealing annealing{
        [&](const Board& board) { return quest.score(Specimen(board), 1.5 * heat); }, steps, heat,
        [&](const Board& board, RandomSource& random) {
          return varied(quest.condition, board, random);
        }};
    const Board board = annealing.run(resumes ? best.board : fresh(quest.condition), random_);
    offer(board);
    if (!resumes) best.ties = quest.merit(Specimen(board)) == before ? best.ties + 1 : 0;
  }

  void offer(const Board& board) {
    const Specimen specimen(board);
    Find find{board, {}};
    for (std::size_t index = 0; index < quests_.size(); ++index) {
      const std::optional<int> merit = quests_[index].merit(specimen);
      Best& best = bests_[index];
      if (!merit || *merit < best.merit) continue;
      best = {*merit, board, *merit == best.merit ? best.ties : 0};
      find.merits.emplace_back(index, *merit);
    }
    if (!find.merits.empty()) finds_.push_back(std::move(find));
  }

  std::vector<std::size_t> newly_held(const Find& find, const std::vector<bool>& held) const {
    std::vector<std::size_t> quests;
    for (const auto& [index, merit] : find.merits) {
      if (!held[index] && merit == bests_[index].merit) quests.push_back(index);
    }
    return quests;
  }

  std::vector<Quest> quests_;
  std::vector<Best> bests_;
  std::vector<Find> finds_;
  RandomSource random_;
};

/// Two hunts that share nothing, so that a fault which counts a little differently from the table
/// gets a second chance.
std::vector<Board> find_outliers(std::span<const Condition> conditions, int rounds, int steps) {
  std::vector<Board> set;
  for (const std::uint64_t seed : {1, 2}) {
    Hunt hunt(quests_under(conditions), seed);
    hunt.run(rounds, steps);
    hunt.print();
    for (const Board& board : hunt.chosen()) {
      if (std::ranges::count(set, board) == 0) set.push_back(board);
    }
  }
  return set;
}

}  // namespace

std::vector<Board> find_extreme(int effort) {
  return find_outliers(std::array{kAtTheLimit, kInTime, kNotInTime}, 12, 90 * effort);
}

std::vector<Board> find_long_extreme(int effort) {
  return find_outliers(std::array{kEverWon, kNeverWon}, 8, 60 * effort);
}

}  // namespace tiltjudge

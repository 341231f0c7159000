#include "harness/problems/puzzle/search/search.h"

#include <algorithm>
#include <bitset>
#include <cstring>

namespace tiltjudge {
namespace {

constexpr std::uint16_t kUnseen = 0xFFFF;

}  // namespace

Search::Search(const Board& board) : maze_(board) {
  std::memset(depths_.data(), 0xFF, sizeof depths_);
  // Lost positions count as seen, which saves a test on every tilt.
  for (Spot red = 0; red < kSpots; ++red) depths_[Position{red, maze_.hole()}.key()] = 0;
  run(start_of(board));
}

void Search::run(Position start) {
  std::size_t size = 1;
  queue_[0] = start;
  depths_[start.key()] = 0;
  for (std::size_t head = 0; head < size && fewest_ == kImpossible; ++head) {
    const Position from = queue_[head];
    const std::uint16_t next_depth = depth(from) + 1;
#pragma GCC unroll 4
    for (const Direction direction : kDirections) {
      const Position to = maze_.tilt(from, direction);
      if (maze_.is_won(to)) {
        fewest_ = next_depth;
        break;
      }
      // Always written and only sometimes kept: no branch to mispredict.
      const std::uint16_t known = depths_[to.key()];
      queue_[size] = to;
      size += known == kUnseen ? 1 : 0;
      depths_[to.key()] = std::min(known, next_depth);
    }
  }
  size_ = size;
}

std::span<const Position> Search::within(int tilts) const {
  const auto all = found();
  return {all.begin(),
          std::ranges::partition_point(all, [&](Position at) { return depth(at) <= tilts; })};
}

std::span<const Position> Search::before_win() const {
  return fewest_ == kImpossible ? found() : within(fewest_ - 1);
}

int Search::widest_frontier(int tilts) const {
  int widest = 0;
  int width = 0;
  int level = 0;
  for (const Position at : within(tilts)) {
    width = depth(at) == level ? width + 1 : 1;
    level = depth(at);
    widest = std::max(widest, width);
  }
  return widest;
}

int Search::sequences_tried() const {
  const int limit = wins_in_time() ? fewest_ - 1 : kTiltLimit;
  // For each position, the sequences that start there with one tilt fewer left.
  std::array<std::array<int, kPositions>, 2> counts;
  for (int left = 1; left <= limit; ++left) {
    for (const Position from : within(limit - left)) {
      int count = 0;
      for (const Direction direction : kDirections) {
        const Position to = maze_.tilt(from, direction);
        if (to == from || to.blue == maze_.hole()) continue;
        count += 1 + (left > 1 ? counts[(left - 1) % 2][to.key()] : 0);
      }
      counts[left % 2][from.key()] = count;
    }
  }
  return 1 + (limit > 0 ? counts[limit % 2][queue_[0].key()] : 0);
}

std::vector<Move> Search::shortest_moves() const {
  std::vector<Move> moves;
  if (fewest_ == kImpossible) return moves;
  moves.reserve(2 * std::size_t(fewest_));
  std::bitset<kPositions> on_the_way;
  for (std::size_t index = before_win().size(); index-- > 0;) {
    const Position from = queue_[index];
#pragma GCC unroll 4
    for (const Direction direction : kDirections) {
      const Position to = maze_.tilt(from, direction);
      if (maze_.is_won(to) || (on_the_way[to.key()] && depth(to) == depth(from) + 1)) {
        on_the_way[from.key()] = true;
        moves.push_back({from, direction, to});
      }
    }
  }
  return moves;
}

std::vector<Move> Search::needed_moves() const {
  const std::vector<Move> moves = shortest_moves();
  const auto are_rivals = [&](std::size_t one, std::size_t other) {
    return other < moves.size() && depth(moves[one].from) == depth(moves[other].from);
  };
  std::vector<Move> needed;
  needed.reserve(moves.size());
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (!are_rivals(index, index - 1) && !are_rivals(index, index + 1)) {
      needed.push_back(moves[index]);
    }
  }
  return needed;
}

}  // namespace tiltjudge

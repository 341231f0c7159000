#include "harness/puzzle/effort.h"

#include <algorithm>
#include <map>
#include <set>

#include "tiltjudge/reference.h"

namespace tiltjudge {
namespace {

/// Positions, sequences and area.
using Effort = std::array<std::uint64_t, 3>;

Effort effort_of(const Board& board) {
  std::map<Marbles, std::uint64_t> ways{{{board.red, board.blue}, 1}};
  std::set<Marbles> positions;
  std::uint64_t sequences = 0;
  for (int tilts = 0; tilts < kTiltLimit; ++tilts) {
    std::map<Marbles, std::uint64_t> next;
    for (const auto& [from, count] : ways) {
      positions.insert(from);
      sequences += count;
      for (const Direction direction : kDirections) {
        const Tilt result = tilt(board, from, direction);
        if (!result.red_dropped && !result.blue_dropped && result.marbles != from)
          next[result.marbles] += count;
      }
    }
    ways = std::move(next);
  }
  return {positions.size(), sequences, static_cast<std::uint64_t>(board.interior_area())};
}

}  // namespace

std::vector<Board> hardest_first(const std::vector<Board>& boards) {
  std::vector<std::pair<Effort, Board>> rest;
  rest.reserve(boards.size());
  for (const Board& board : boards) rest.emplace_back(effort_of(board), board);
  std::vector<Board> ordered;
  while (!rest.empty()) {
    const std::size_t measure = ordered.size() % Effort{}.size();
    const auto hardest = std::max_element(
        rest.begin(), rest.end(),
        [&](const auto& a, const auto& b) { return a.first[measure] < b.first[measure]; });
    ordered.push_back(hardest->second);
    rest.erase(hardest);
  }
  return ordered;
}

}  // namespace tiltjudge

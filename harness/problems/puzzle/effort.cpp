#include "harness/problems/puzzle/effort.h"

#include <algorithm>
#include <cmath>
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

/// Of at most ten tilts, and no longer than the shortest win.
double sequences_before_a_win(const Board& board, bool with_idle_tilts) {
  std::map<Marbles, double> ways{{{board.red, board.blue}, 1}};
  double sequences = 0;
  bool has_won = false;
  for (int tilts = 0; tilts < kTiltLimit && !has_won; ++tilts) {
    std::map<Marbles, double> next;
    for (const auto& [from, count] : ways) {
      sequences += count;
      for (const Direction direction : kDirections) {
        const Tilt result = tilt(board, from, direction);
        has_won = has_won || result.wins();
        if (!result.red_dropped && !result.blue_dropped &&
            (with_idle_tilts || result.marbles != from))
          next[result.marbles] += count;
      }
    }
    ways = std::move(next);
  }
  return sequences;
}

}  // namespace

double cost_to_a_slow_search(const Board& board) {
  // So many take as long as reading the board and being run at all.
  constexpr double kFreeSequences = 1000;
  // Some searches skip a tilt that moves nothing and some do not, so this lies between them.
  return 1 + std::sqrt(sequences_before_a_win(board, false) * sequences_before_a_win(board, true)) /
                 kFreeSequences;
}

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

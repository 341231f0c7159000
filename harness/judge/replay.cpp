#include "harness/judge/replay.h"

#include <fmt/core.h>

#include <queue>
#include <set>

#include "candidates/solver.h"
#include "harness/judge/answers.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

/// For a board that cannot be won: the shortest way to drop both marbles, or else blue alone.
Replay losing_replay(const Board& board) {
  Replay blue_alone{"", "No win exists: neither marble can reach the hole."};
  std::set<Marbles> seen{{board.red, board.blue}};
  std::queue<std::pair<Marbles, std::string>> queue;
  for (queue.emplace(*seen.begin(), ""); !queue.empty(); queue.pop()) {
    for (const Direction direction : kDirections) {
      const Tilt result = tilt(board, queue.front().first, direction);
      const std::string letters = queue.front().second + letter(direction);
      if (result.red_dropped) {
        return {letters,
                "No win exists: whenever red drops, blue drops in the same tilt, as here."};
      }
      if (result.blue_dropped && blue_alone.letters.empty()) {
        blue_alone = {letters,
                      "No win exists: red cannot reach the hole before blue drops, as here."};
      }
      if (!result.blue_dropped && seen.insert(result.marbles).second)
        queue.emplace(result.marbles, letters);
    }
  }
  return blue_alone;
}

}  // namespace

Replay explaining_replay(const Board& board, Variant variant) {
  const auto [tilts, letters] = reference_solver().solve(board, kNoLimit);
  if (tilts == kImpossible) return losing_replay(board);
  const std::string excess =
      tilts > limit_of(variant) ? fmt::format(", {} more than the limit", tilts - kTiltLimit) : "";
  return {letters, fmt::format("The shortest win takes {}{}.", counted(tilts, "tilt"), excess)};
}

std::optional<Replay> own_replay(const Board& board, std::string_view output, Variant variant) {
  constexpr std::size_t kMostShown = 30;
  if (variant != Variant::kPath) return std::nullopt;
  take_token(output);
  const std::string_view letters = take_token(output);
  const auto [tilts, last] = play(board, letters.substr(0, kMostShown));
  if (tilts == 0) return std::nullopt;
  const std::string_view end = last.loses()  ? "drops blue in"
                               : last.wins() ? "wins in"
                                             : "has not won after";
  return Replay{std::string(letters.substr(0, tilts)),
                fmt::format("Its own sequence {} tilt {}.", end, tilts)};
}

}  // namespace tiltjudge

#include "harness/problems/puzzle/replay.h"

#include <algorithm>
#include <queue>
#include <set>

#include "candidates/solver.h"
#include "harness/problems/puzzle/answers.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

Frame maze_frame(const Board& board, Message title) {
  Frame frame{std::move(title), std::vector<std::string>(board.rows)};
  for (int row = 0; row < board.rows; ++row) {
    for (int col = 0; col < board.cols; ++col)
      frame.rows[row] += board.is_wall({row, col}) ? '#' : '.';
  }
  return frame;
}

void put_pieces(Frame& frame, const Board& board, Marbles marbles) {
  frame.rows[marbles.red.row][marbles.red.col] = 'R';
  frame.rows[marbles.blue.row][marbles.blue.col] = marbles.red == marbles.blue ? '*' : 'B';
  frame.rows[board.hole.row][board.hole.col] = 'O';
}

void put_trail(Frame& frame, Cell from, Cell to, Direction direction) {
  for (int row = std::min(from.row, to.row); row <= std::max(from.row, to.row); ++row) {
    for (int col = std::min(from.col, to.col); col <= std::max(from.col, to.col); ++col) {
      frame.rows[row][col] = "<>^v"[static_cast<int>(direction)];
    }
  }
}

Message event_of(const Tilt& result) {
  if (result.red_dropped)
    return Message(result.blue_dropped ? "frame.both-drop" : "frame.red-drops");
  if (result.blue_dropped) return Message("frame.blue-drops");
  return result.collided ? Message("frame.collision") : Message();
}

std::vector<Frame> frames_of(const Board& board, std::string_view letters) {
  Marbles marbles{board.red, board.blue};
  std::vector<Frame> frames{maze_frame(board, Message("frame.start"))};
  put_pieces(frames.back(), board, marbles);
  for (const char name : letters) {
    const Direction direction = direction_of(name).value();
    const Tilt result = tilt(board, marbles, direction);
    Message title("frame.tilt", {{"number", frames.size()}, {"direction", name_of(direction)}});
    frames.push_back(tilt_frame(board, marbles, direction, result, std::move(title)));
    marbles = result.marbles;
  }
  return frames;
}

/// For a board that cannot be won: the shortest way to drop both marbles, or else blue alone.
Replay losing_replay(const Board& board) {
  Replay blue_alone{"", Message("replay.stuck")};
  std::set<Marbles> seen{{board.red, board.blue}};
  std::queue<std::pair<Marbles, std::string>> queue;
  for (queue.emplace(*seen.begin(), ""); !queue.empty(); queue.pop()) {
    for (const Direction direction : kDirections) {
      const Tilt result = tilt(board, queue.front().first, direction);
      const std::string letters = queue.front().second + letter(direction);
      if (result.red_dropped) {
        return {letters, Message("replay.both-drop")};
      }
      if (result.blue_dropped && blue_alone.moves.empty()) {
        blue_alone = {letters, Message("replay.blue-first")};
      }
      if (!result.blue_dropped && seen.insert(result.marbles).second)
        queue.emplace(result.marbles, letters);
    }
  }
  return blue_alone;
}

}  // namespace

Frame tilt_frame(const Board& board, Marbles from, Direction direction, const Tilt& result,
                 Message title) {
  Frame frame = maze_frame(board, std::move(title));
  put_trail(frame, from.red, result.marbles.red, direction);
  put_trail(frame, from.blue, result.marbles.blue, direction);
  put_pieces(frame, board, result.marbles);
  frame.event = event_of(result);
  return frame;
}

Replay drawn(const Board& board, Replay replay) {
  replay.frames = frames_of(board, replay.moves);
  return replay;
}

Replay explaining_replay(const Board& board, Variant variant) {
  const auto [tilts, letters] = reference_solver().solve(board, kNoLimit);
  if (tilts == kImpossible) return drawn(board, losing_replay(board));
  const char* id = tilts > limit_of(variant) ? "replay.late-win" : "replay.win";
  return drawn(board, {letters, Message(id, {{"tilts", tilts}, {"excess", tilts - kTiltLimit}})});
}

std::optional<Replay> own_replay(const Board& board, std::string_view output, Variant variant) {
  constexpr std::size_t kMostShown = 30;
  if (variant != Variant::kPath) return std::nullopt;
  take_token(output);
  const std::string_view letters = take_token(output);
  if (letters.size() == 1 && take_token(output).size() == 1)
    return std::nullopt;  // Spaced letters.
  const auto [tilts, last] = play(board, letters.substr(0, kMostShown));
  if (tilts == 0) return std::nullopt;
  const char* id = last.loses()  ? "replay.own-loses"
                   : last.wins() ? "replay.own-wins"
                                 : "replay.own-goes-on";
  return drawn(board, {std::string(letters.substr(0, tilts)), Message(id, {{"tilt", tilts}})});
}

}  // namespace tiltjudge

#include "harness/problems/puzzle/diagnosis/parting.h"

#include "harness/problems/puzzle/answers.h"
#include "harness/problems/puzzle/replay.h"

namespace tiltjudge {
namespace {

bool goes_on(const Tilt& result) { return !result.wins() && !result.loses(); }

bool is_same_outcome(const Tilt& one, const Tilt& other) {
  if (goes_on(one) && goes_on(other)) return one.marbles == other.marbles;
  return one.wins() == other.wins() && one.loses() == other.loses();
}

Frame believed_frame(const Board& board, Marbles from, Direction direction, const Tilt& believed) {
  Frame frame = tilt_frame(board, from, direction, believed, Message("frame.believed"));
  const bool overlap = believed.marbles.red == believed.marbles.blue;
  frame.event = Message(believed.wins()    ? "frame.a-win"
                        : believed.loses() ? "frame.a-loss"
                        : overlap          ? "frame.one-cell"
                                           : "frame.goes-on");
  return frame;
}

/// The first of `letters` that the hypothesis plays otherwise than the rules.
std::optional<Replay> misplayed_tilt(const Hypothesis& hypothesis, const Board& board,
                                     const std::string& letters) {
  Marbles at{board.red, board.blue};
  for (std::size_t played = 1; played <= letters.size(); ++played) {
    const auto direction = direction_of(letters[played - 1]);
    if (!direction) break;
    const Tilt truth = tilt(board, at, *direction);
    const auto believed =
        hypothesis.solver().believed_tilt(board, at, *direction, hypothesis.order());
    if (!believed) break;
    if (!is_same_outcome(truth, *believed)) {
      Replay replay = drawn(
          board, {letters.substr(0, played), Message("parting.misplayed", {{"tilt", played}})});
      replay.frames.push_back(believed_frame(board, at, *direction, *believed));
      return replay;
    }
    at = truth.marbles;
  }
  return std::nullopt;
}

Replay with_missed_tilt(const Board& board, Replay replay, std::size_t tilt_number) {
  replay = drawn(board, std::move(replay));
  Message& event = replay.frames.at(tilt_number).event;
  if (event.empty()) event = Message("frame.missed");
  return replay;
}

/// The first tilt of the shortest win `letters` that the hypothesis's search does not follow.
Replay unfollowed_tilt(const Hypothesis& hypothesis, const Board& board, const std::string& letters,
                       Variant variant) {
  std::vector<Marbles> route;
  route.reserve(letters.size());
  for (std::size_t tilts = 0; tilts < letters.size(); ++tilts) {
    route.push_back(play(board, letters.substr(0, tilts)).last.marbles);
  }
  const std::size_t missed =
      hypothesis.solver().follows(board, limit_of(variant), hypothesis.order(), route);
  const Message caption(letters.size() == 1 ? "parting.misses-only" : "parting.unfollowed",
                        {{"tilts", letters.size()}, {"tilt", missed}});
  return with_missed_tilt(board, {letters, caption}, missed);
}

}  // namespace

std::optional<Replay> parting_of(const Hypothesis& hypothesis, const Reply& reply,
                                 Variant variant) {
  if (!hypothesis.explains(reply)) return std::nullopt;
  const Board& board = reply.item.board;
  const Answer own = hypothesis.solve(board);
  const Answer best = reference_solver().solve(board, limit_of(variant));
  const bool misses = best.tilts != kImpossible &&
                      (own.tilts == kImpossible || std::ssize(own.letters) > best.tilts);
  if (auto replay = misplayed_tilt(hypothesis, board, misses ? best.letters : own.letters))
    return replay;
  if (!misses || hypothesis.solver().family == "swapped-bounds") return std::nullopt;
  return unfollowed_tilt(hypothesis, board, best.letters, variant);
}

Replay parting_at(const Breach& breach, const Board& board, const std::optional<TiltKind>& kind) {
  const std::size_t number = breach.letters.size() + 1;
  if (breach.missed) {
    const std::string letters = reference_solver().solve(board, kNoLimit).letters;
    const char* id = letters.size() == 1        ? "parting.misses-only"
                     : number == letters.size() ? "parting.misses-last"
                                                : "parting.misses";
    const Message caption(id, {{"tilts", letters.size()}, {"tilt", number}});
    return with_missed_tilt(board, {letters, caption}, number);
  }
  const char* id = breach.claims_one_tilt ? "parting.takes-for-win" : "parting.invents";
  Replay replay = drawn(board, {breach.letters, Message(id, {{"tilt", number}})});
  const Marbles from{breach.position.red, breach.position.blue};
  for (const Direction direction : kDirections) {
    const Tilt result = first_tilt(breach.position, direction);
    const bool acts = result.marbles != from || result.collided;
    const bool matters = kind ? kind->covers(breach.position, direction) : acts;
    if (!matters) continue;
    Message title("frame.tilt", {{"number", number}, {"direction", name_of(direction)}});
    replay.frames.push_back(tilt_frame(board, from, direction, result, std::move(title)));
  }
  return replay;
}

}  // namespace tiltjudge

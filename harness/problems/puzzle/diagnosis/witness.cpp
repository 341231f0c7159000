#include "harness/problems/puzzle/diagnosis/witness.h"

#include "candidates/solver.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kMostSteps = 3;

/// Nothing if a marble drops, or none moves.
std::optional<Case> case_after(Board board, Direction direction) {
  const Tilt result = first_tilt(board, direction);
  if (result.red_dropped || result.blue_dropped ||
      result.marbles == Marbles{board.red, board.blue}) {
    return std::nullopt;
  }
  board.red = result.marbles.red;
  board.blue = result.marbles.blue;
  return solved(board);
}

/// A win that the limit alone forbids is no fault of a tilt.
bool invents_win(const Reply& reply, Variant variant) {
  if (!reply.has_answer() || reply.number <= 0 || reply.number > limit_of(variant)) return false;
  return reply.item.fewest == kImpossible ||
         (variant != Variant::kPossible && reply.number < reply.item.fewest);
}

std::optional<Breach> follow_shortest_win(const Reply& reply, Interview& interview) {
  Breach breach{"", reply.item.board};
  for (const Direction direction :
       shortest_sequence(reply.item.board).value_or(std::vector<Direction>())) {
    breach.missed = direction;
    const auto next = case_after(breach.position, direction);
    if (!next) return breach;
    const Reply* later = interview.ask(*next);
    if (later == nullptr) break;
    if (later->right) return breach;
    if (!misses_win(*later, interview.variant())) break;
    breach = {breach.letters + letter(direction), next->board};
  }
  return std::nullopt;
}

std::optional<Breach> follow_false_win(const Reply& reply, Interview& interview, Breach breach) {
  breach.claims_one_tilt = reply.number == 1 && interview.variant() != Variant::kPossible;
  if (breach.claims_one_tilt) return breach;
  for (const Direction direction : kDirections) {
    const auto next = case_after(breach.position, direction);
    if (!next) continue;
    const Reply* later = interview.ask(*next);
    if (later != nullptr && later->right) continue;
    if (later == nullptr || !invents_win(*later, interview.variant()) ||
        breach.letters.size() == kMostSteps) {
      return std::nullopt;
    }
    // A false win that is no shorter cannot be where this one comes from.
    if (later->number >= reply.number && interview.variant() != Variant::kPossible) continue;
    return follow_false_win(*later, interview, {breach.letters + letter(direction), next->board});
  }
  return breach;
}

}  // namespace

std::optional<Breach> find_breach(const Reply& reply, Interview& interview) {
  if (misses_win(reply, interview.variant())) return follow_shortest_win(reply, interview);
  if (!invents_win(reply, interview.variant())) return std::nullopt;
  return follow_false_win(reply, interview, {"", reply.item.board});
}

bool misses_win(const Reply& reply, Variant variant) {
  const int expected = expected_number(reply.item.fewest, variant);
  return reply.has_answer() && expected > 0 && (reply.number <= 0 || reply.number > expected);
}

Tilt first_tilt(const Board& board, Direction direction) {
  return tilt(board, {board.red, board.blue}, direction);
}

}  // namespace tiltjudge

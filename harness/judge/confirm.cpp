#include "harness/judge/confirm.h"

namespace tiltjudge {
namespace {

constexpr int kMostRuns = 10;

}  // namespace

Confirmation confirm(Player& player, const Failure& suspicion) {
  const bool alone = suspicion.verdict == Verdict::kTimeLimit;
  const int most_runs = is_costly(suspicion.verdict) ? 1 : kMostRuns;
  Confirmation result;
  while (!result.failure && result.runs < most_runs) {
    ++result.runs;
    result.failure = player.run_fresh(suspicion.item.board, alone);
    if (!alone && result.failure && result.failure->verdict == Verdict::kTimeLimit) {
      result.failure = player.run_fresh(suspicion.item.board, true);
    }
  }
  return result;
}

}  // namespace tiltjudge

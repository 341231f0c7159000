// One end of one quantity, among the boards with one kind of answer.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/problems/puzzle/search/placements.h"
#include "harness/problems/puzzle/search/quantities.h"

namespace tiltjudge {

/// A range of answers, in which an impossible board counts as `kAnyLength`.
struct Condition {
  const char* name;
  int fewest;
  int most;

  bool needs_win() const { return most < kAnyLength; }
};

inline constexpr Condition kAtTheLimit{"won in exactly ten", kTiltLimit, kTiltLimit};
inline constexpr Condition kInTime{"won within the limit", 1, kTiltLimit};
inline constexpr Condition kNotInTime{"not won within the limit", kTiltLimit + 1, kAnyLength};
inline constexpr Condition kEverWon{"won with no limit", 1, kAnyLength - 1};
inline constexpr Condition kNeverWon{"never won", kAnyLength, kAnyLength};

struct Quest {
  const Quantity* quantity;
  End end;
  Condition condition;

  std::string name() const;
  /// The quantity, negated if the least is wanted. Nothing if the condition does not hold.
  std::optional<int> merit(const Specimen& specimen) const;
  /// As `merit`, but a near miss keeps some score, so that annealing can pass through it.
  double score(const Specimen& specimen, double cost_of_a_tilt) const;
};

/// Both ends of each quantity under each of the conditions that lets it be measured.
std::vector<Quest> quests_under(std::span<const Condition> conditions);

}  // namespace tiltjudge

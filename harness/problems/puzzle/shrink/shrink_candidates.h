// Guesses at small boards that fail as the known failing boards do, for the shrinker to try.
#pragma once

#include <vector>

#include "harness/problems/puzzle/search/case.h"
#include "harness/problems/puzzle/search/edits.h"

namespace tiltjudge {

/// The same calls give the same boards.
class ShrinkCandidates {
 public:
  explicit ShrinkCandidates(const Case& failing);

  void learn(const Case& failing);

  /// About `count` boards of `shape`: fewer if it looks too small for the fault.
  std::vector<Case> of_shape(Shape shape, int count);
  /// Boards near the failing ones, and as large.
  std::vector<Case> neighbours(int count);

  /// Whether every board with less interior than `item` has been proposed.
  bool exhausted(const Case& item) const;

 private:
  const Case& recent_failure();
  void add_next_in_order(Shape shape, int count, std::vector<Case>& cases);
  void add_record(Shape shape, std::vector<Case>& cases);
  void add_same_answer(Shape shape, std::vector<Case>& cases);
  void add_relative(Shape shape, std::vector<Case>& cases);

  struct Progress {
    std::uint64_t enumerated = 0;
    std::size_t records = 0;
  };

  RandomSource random_;
  std::vector<Case> failures_;
  std::array<std::array<Progress, kMaxSide + 1>, kMaxSide + 1> progress_{};
};

}  // namespace tiltjudge

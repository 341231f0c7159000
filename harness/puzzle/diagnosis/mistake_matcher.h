// Measures how closely a faulty solver behaves like the subject.
#pragma once

#include "candidates/solver.h"
#include "harness/puzzle/diagnosis/evidence.h"

namespace tiltjudge {

struct Match {
  const Solver* suspect = nullptr;
  TiltOrder order = kDirections;
  std::size_t same_answer = 0;   ///< Failing boards on which the suspect gives the same answer.
  std::size_t other_answer = 0;  ///< Failing boards on which it is wrong in another way.
  std::size_t contradicted = 0;  ///< Passing boards that it fails.
  /// Of the boards that either fails, the share on which they differ: 0 for twins, 1 for strangers.
  double distance = 1;
  std::vector<const Case*> differences = {};  ///< The first few.
};

class MistakeMatcher {
 public:
  /// `evidence` must outlive the matcher.
  explicit MistakeMatcher(const Evidence& evidence);

  /// `suspect` in the order of tilts that fits best, if that is at most `farthest` away.
  std::optional<Match> match(const Solver& suspect, double farthest) const;

 private:
  std::string output_of(const Match& match, const Board& board) const;
  bool is_new_order(const Match& next, const Match& tried) const;
  bool fails_far_more(Match& match, double farthest) const;
  bool compare_failing(Match& match, double farthest) const;
  bool compare_passing(Match& match, double farthest) const;

  const Sample& sample_;
  Variant variant_;
  std::vector<const FailingCase*> failing_;  ///< Small boards, which are quick and telling, first.
};

}  // namespace tiltjudge

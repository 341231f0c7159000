// Measures how closely a faulty solver behaves like the subject.
#pragma once

#include "candidates/solver.h"
#include "harness/problems/puzzle/diagnosis/interview.h"

namespace tiltjudge {

/// A faulty solver under one order of the tilts. Serves one thread.
class Hypothesis {
 public:
  struct Outcome {
    int number;
    bool right;
  };

  Hypothesis(const Solver& solver, TiltOrder order, Variant variant)
      : solver_(&solver), order_(order), variant_(variant) {}

  const Solver& solver() const { return *solver_; }
  TiltOrder order() const { return order_; }
  Answer solve(const Board& board) const;
  /// Solves no board twice.
  Outcome outcome(const Case& item) const;
  bool fails(const Case& item) const { return !outcome(item).right; }
  /// Whether it would miss a win that is one tilt too long, even if the limit allowed it.
  bool hides_late_win(const Case& item) const;
  /// Whether the two would be described in the same words.
  bool is_told_like(const Hypothesis& other) const;

  enum class Agreement : std::uint8_t {
    kBothRight,
    kSameError,
    kOtherError,    ///< Both are wrong, with different answers.
    kContradicted,  ///< Only the hypothesis is wrong.
    kUnexplained,   ///< Only the subject is wrong.
  };
  /// `reply` must have an answer.
  Agreement agreement(const Reply& reply) const;
  bool explains(const Reply& reply) const {
    return reply.is_wrong() && agreement(reply) == Agreement::kSameError;
  }

 private:
  const Solver* solver_;
  TiltOrder order_;
  Variant variant_;
  mutable std::unordered_map<Board, Outcome, BoardHash> outcomes_;
};

/// Each of `solvers` that serves `variant`, under each order that makes a difference to it.
std::vector<Hypothesis> hypotheses_among(std::span<const Solver> solvers, Variant variant);

/// Counts of replies, by their agreement with a hypothesis.
struct Match {
  const Hypothesis* hypothesis = nullptr;
  int same = 0;
  int other = 0;
  int contradicted = 0;
  int unexplained = 0;

  int shared() const { return same + other; }
  int differing() const { return other + contradicted; }
  int errors() const { return differing() + unexplained; }
  void add(Hypothesis::Agreement agreement);
};

/// Nothing if the hypothesis explains hardly any failure among `replies`, or differs on far too
/// many.
std::optional<Match> match_of(const Hypothesis& hypothesis, std::span<const Reply* const> replies);

}  // namespace tiltjudge

#include "harness/problems/puzzle/diagnosis/mistake_matcher.h"

#include <algorithm>

#include "harness/problems/puzzle/answers.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

/// Whether a hypothesis is out of the question, with some `grace` so that a bad start alone rules
/// nobody out.
bool is_hopeless(const Match& match, int grace) {
  return match.contradicted > match.shared() / 6 + grace ||
         match.other > 3 * match.same / 2 + 3 * grace ||
         match.unexplained > 12 * (match.shared() + grace);
}

}  // namespace

Answer Hypothesis::solve(const Board& board) const {
  return solver_->solve_in_order(board, limit_of(variant_), order_);
}

Hypothesis::Outcome Hypothesis::outcome(const Case& item) const {
  const auto [known, is_new] = outcomes_.try_emplace(item.board);
  if (is_new) {
    const Answer answer = solve(item.board);
    known->second = {answer.number(variant_), is_right(to_text(answer, variant_), item, variant_)};
  }
  return known->second;
}

bool Hypothesis::hides_late_win(const Case& item) const {
  return item.fewest - 1 == limit_of(variant_) &&
         solver_->solve_in_order(item.board, item.fewest, order_).tilts != item.fewest;
}

bool Hypothesis::is_told_like(const Hypothesis& other) const {
  return solver_->name == other.solver_->name &&
         (solver_->order_matters == OrderMatters::kWhole || order_ == other.order_);
}

Hypothesis::Agreement Hypothesis::agreement(const Reply& reply) const {
  using enum Agreement;
  const auto [number, right] = outcome(reply.item);
  if (right) return reply.right ? kBothRight : kUnexplained;
  const Agreement otherwise = reply.right ? kContradicted : kOtherError;
  if (number != expected_number(reply.item.fewest, variant_))
    return number == reply.number ? kSameError : otherwise;
  // Only the letters are wrong. Unless the mistake is about them, they are a matter of order.
  if (solver_->variants == std::vector{Variant::kPath}) {
    const std::string output = to_text(solve(reply.item.board), variant_);
    return split_tokens(output) == split_tokens(reply.answer) ? kSameError : otherwise;
  }
  if (reply.right) return kBothRight;
  return number == reply.number ? kSameError : kUnexplained;
}

std::vector<Hypothesis> hypotheses_among(std::span<const Solver> solvers, Variant variant) {
  std::vector<Hypothesis> hypotheses;
  for (const Solver& solver : solvers) {
    if (!solver.serves(variant)) continue;
    for (const TiltOrder order : solver.distinct_orders())
      hypotheses.emplace_back(solver, order, variant);
  }
  return hypotheses;
}

void Match::add(Hypothesis::Agreement agreement) {
  using enum Hypothesis::Agreement;
  if (agreement == kSameError) ++same;
  if (agreement == kOtherError) ++other;
  if (agreement == kContradicted) ++contradicted;
  if (agreement == kUnexplained) ++unexplained;
}

std::optional<Match> match_of(const Hypothesis& hypothesis, std::span<const Reply* const> replies) {
  constexpr int kGrace = 2;
  Match match{&hypothesis};
  for (const Reply* reply : replies) {
    match.add(hypothesis.agreement(*reply));
    if (is_hopeless(match, kGrace)) return std::nullopt;
  }
  return match.same == 0 || is_hopeless(match, 0) ? std::nullopt : std::optional(match);
}

}  // namespace tiltjudge

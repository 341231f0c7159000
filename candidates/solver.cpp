#include "candidates/solver.h"

#include <algorithm>

namespace tiltjudge {
namespace {

Answer solve_by_reference(const Board& board, int limit) {
  const auto sequence = shortest_sequence(board);
  if (!sequence || std::ssize(*sequence) > limit) return {};
  Answer answer{static_cast<int>(sequence->size())};
  for (const Direction direction : *sequence) answer.letters += letter(direction);
  return answer;
}

}  // namespace

std::string to_text(const Answer& answer, Variant variant) {
  std::string text = std::to_string(answer.number(variant)) + '\n';
  if (variant == Variant::kPath && answer.tilts != kImpossible) text += answer.letters + '\n';
  return text;
}

bool Solver::serves(Variant variant) const {
  return std::find(variants.begin(), variants.end(), variant) != variants.end();
}

std::vector<TiltOrder> Solver::distinct_orders() const {
  using enum Direction;
  if (order_matters == OrderMatters::kNot) return {kDirections};
  if (order_matters == OrderMatters::kFirstAxis) return {kDirections, {kUp, kDown, kLeft, kRight}};
  std::vector<TiltOrder> orders{kDirections};
  for (TiltOrder order = kDirections; std::next_permutation(order.begin(), order.end());) {
    if (order_matters == OrderMatters::kWhole || order[0] != orders.back()[0])
      orders.push_back(order);
  }
  return orders;
}

std::string Solver::output(const Board& board, Variant variant) const {
  return to_text(solve(board, limit_of(variant)), variant);
}

int Solver::number(const Board& board, Variant variant) const {
  return solve(board, limit_of(variant)).number(variant);
}

const Solver& reference_solver() {
  using enum Variant;
  static const Solver solver{
      .name = "reference",
      .description = "Breadth-first search over both marbles; the one in front rolls first.",
      .variants = {kCount, kPossible, kPath, kUnbounded},
      .solve = solve_by_reference};
  return solver;
}

const Solver* find_solver(std::string_view name) {
  for (const auto solvers :
       {std::span(&reference_solver(), 1), correct_solvers(), faulty_solvers()}) {
    for (const Solver& solver : solvers) {
      if (solver.name == name) return &solver;
    }
  }
  return nullptr;
}

}  // namespace tiltjudge

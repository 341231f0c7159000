// Turns a variation on the textbook solution into a named solver.
#pragma once

#include "candidates/faulty/textbook.h"

namespace tiltjudge::faulty {

using Variants = std::vector<Variant>;

// A faulty solver serves the variants in which its mistake shows.
inline Variants all_variants() {
  return {Variant::kCount, Variant::kPossible, Variant::kPath, Variant::kUnbounded};
}
inline Variants limited_variants() { return {Variant::kCount, Variant::kPossible, Variant::kPath}; }
inline Variants counting_variants() {
  return {Variant::kCount, Variant::kPath, Variant::kUnbounded};
}

/// Forms of one mistake share a `family`. The catalogue describes the mistake as "mistake.NAME",
/// and how it looks in code as "look-for.FAMILY".
template <typename Variation>
Solver mistake(std::string_view name, std::string_view family, Variants variants = all_variants()) {
  Solver solver{.name = name, .family = family, .variants = std::move(variants), .solve = nullptr};
  solver.solve = [](const Board& board, int limit) {
    return Variation().solve(board, limit, kDirections);
  };
  solver.solve_in_order = [](const Board& board, int limit, TiltOrder order) {
    return Variation().solve(board, limit, order);
  };
  solver.order_matters = Variation::kOrder;
  solver.believed_tilt = [](const Board& board, Marbles from, Direction direction,
                            TiltOrder order) -> std::optional<Tilt> {
    if (Variation::kOrder == OrderMatters::kWhole) return std::nullopt;
    return Variation().believed_tilt(board, from, direction, order);
  };
  solver.follows = [](const Board& board, int limit, TiltOrder order,
                      std::span<const Marbles> route) {
    return Variation().follows(board, limit, order, route);
  };
  return solver;
}

/// The only form of its family.
template <typename Variation>
Solver mistake(std::string_view name, Variants variants = all_variants()) {
  return mistake<Variation>(name, name, std::move(variants));
}

std::vector<Solver> limit_mistakes();
std::vector<Solver> hole_mistakes();
std::vector<Solver> collision_mistakes();
std::vector<Solver> visited_mistakes();
std::vector<Solver> search_mistakes();
std::vector<Solver> rolling_mistakes();
/// Second forms of some visited mistakes, in which the start is never marked.
std::vector<Solver> unmarked_start_forms();

}  // namespace tiltjudge::faulty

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
  return {.name = name,
          .family = family,
          .variants = std::move(variants),
          .solve = [](const Board& board,
                      int limit) { return Variation().solve(board, limit, kDirections); },
          .solve_in_order = [](const Board& board, int limit,
                               TiltOrder order) { return Variation().solve(board, limit, order); }};
}

/// The only form of its family.
template <typename Variation>
Solver mistake(std::string_view name, Variants variants = all_variants()) {
  return mistake<Variation>(name, name, std::move(variants));
}

template <typename Variation>
Solver one_way_mistake(std::string_view name, std::string_view family = {}) {
  Solver solver = mistake<Variation>(name, family.empty() ? name : family);
  solver.is_one_way = true;
  return solver;
}

std::vector<Solver> limit_mistakes();
std::vector<Solver> hole_mistakes();
std::vector<Solver> collision_mistakes();
std::vector<Solver> visited_mistakes();
std::vector<Solver> search_mistakes();
std::vector<Solver> rolling_mistakes();

}  // namespace tiltjudge::faulty

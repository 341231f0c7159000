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

template <typename Variation>
Solver mistake(std::string_view name, std::string_view description, std::string_view look_for,
               Variants variants = all_variants()) {
  return {
      name,
      description,
      look_for,
      std::move(variants),
      [](const Board& board, int limit) { return Variation().solve(board, limit, kDirections); },
      [](const Board& board, int limit, TiltOrder order) {
        return Variation().solve(board, limit, order);
      }};
}

template <typename Variation>
Solver one_way_mistake(std::string_view name, std::string_view description,
                       std::string_view look_for) {
  Solver solver = mistake<Variation>(name, description, look_for);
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

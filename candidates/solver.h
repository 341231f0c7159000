// The built-in solvers: the correct ones, and those with one named mistake each.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tiltjudge/reference.h"

namespace tiltjudge {

/// The limit that stands for `Variant::kUnbounded`: more tilts than there are positions.
inline constexpr int kNoLimit = 5000;

struct Answer {
  int tilts = kImpossible;
  std::string letters = {};  ///< The winning sequence, from a solver that serves `path`.
};

struct Solver {
  std::string_view name;
  std::string_view description;    ///< One sentence: the method, or the mistake.
  std::string_view look_for = {};  ///< Faulty solvers only: how the mistake looks in code.
  std::vector<Variant> variants;
  /// The fewest tilts that win, if there are at most `limit`. Safe to call from several threads.
  Answer (*solve)(const Board& board, int limit);

  bool serves(Variant variant) const;
  bool is_faulty() const { return !look_for.empty(); }
  /// What a program built on this solver prints.
  std::string output(const Board& board, Variant variant) const;
  /// The first number in `output`.
  int number(const Board& board, Variant variant) const;
};

const Solver& reference_solver();
std::span<const Solver> correct_solvers();
/// The commonest mistakes come first.
std::span<const Solver> faulty_solvers();

/// Any of the above by name, or null.
const Solver* find_solver(std::string_view name);

}  // namespace tiltjudge

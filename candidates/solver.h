// The built-in solvers: the correct ones, and those with one named mistake each.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tiltjudge/reference.h"

namespace tiltjudge {

/// The limit that stands for `Variant::kUnbounded`: more tilts than there are positions.
inline constexpr int kNoLimit = 5000;

constexpr int limit_of(Variant variant) {
  return variant == Variant::kUnbounded ? kNoLimit : kTiltLimit;
}

struct Answer {
  int tilts = kImpossible;
  std::string letters = {};  ///< The winning sequence, from a solver that serves `path`.

  /// The number that a program prints first for this answer.
  int number(Variant variant) const {
    return variant == Variant::kPossible ? static_cast<int>(tilts != kImpossible) : tilts;
  }
};

/// The order in which a search tries the four tilts.
using TiltOrder = std::array<Direction, 4>;

/// How much of the order of tilts the number that a solver prints depends on.
enum class OrderMatters : std::uint8_t { kNot, kFirstAxis, kFirstTilt, kWhole };

struct Solver {
  std::string_view name;
  std::string_view description = {};  ///< Correct solvers only: the method, in one sentence.
  std::string_view family = {};       ///< Faulty solvers only. Forms of one mistake share it.
  std::vector<Variant> variants;
  /// The fewest tilts that win, if there are at most `limit`. Safe to call from several threads.
  Answer (*solve)(const Board& board, int limit);
  /// Faulty solvers only: what a mistake does often depends on the order of the tilts.
  Answer (*solve_in_order)(const Board& board, int limit, TiltOrder order) = nullptr;
  OrderMatters order_matters = OrderMatters::kNot;
  /// Faulty solvers only: a tilt as the solver takes it, in which a win is red dropping and a loss
  /// is blue dropping. Nothing if that depends on more than the position.
  std::optional<Tilt> (*believed_tilt)(const Board& board, Marbles from, Direction direction,
                                       TiltOrder order) = nullptr;
  /// Faulty solvers only: how many positions of `route`, a tilt apart, its search reaches in time.
  std::size_t (*follows)(const Board& board, int limit, TiltOrder order,
                         std::span<const Marbles> route) = nullptr;

  bool serves(Variant variant) const;
  bool is_faulty() const { return !family.empty(); }
  /// One order of tilts for each way in which the solver can behave.
  std::vector<TiltOrder> distinct_orders() const;
  /// What a program built on this solver prints.
  std::string output(const Board& board, Variant variant) const;
  /// The first number in `output`.
  int number(const Board& board, Variant variant) const;
};

/// What a program prints for `answer`.
std::string to_text(const Answer& answer, Variant variant);

const Solver& reference_solver();
std::span<const Solver> correct_solvers();
/// The commonest mistakes come first.
std::span<const Solver> faulty_solvers();

/// The faulty solvers, then the same mistakes in code with other habits, under the same names.
std::span<const Solver> known_mistakes();

/// A correct or faulty solver by name, or null.
const Solver* find_solver(std::string_view name);

}  // namespace tiltjudge

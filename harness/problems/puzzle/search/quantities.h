// The table of what can be counted on a board or along a win. A solution may wrongly take any of it
// to be bounded, so the hard boards hold the extremes of each.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/problems/puzzle/search/search.h"

namespace tiltjudge {

/// The moves of a win, in order.
using Route = std::vector<Move>;

/// A board under measurement.
class Specimen {
 public:
  explicit Specimen(const Board& measured) : board(measured), search(measured) {}

  /// Every shortest win, or none if there are too many to measure each.
  const std::vector<Route>& routes() const;

  Board board;
  Search search;

 private:
  mutable std::optional<std::vector<Route>> routes_;
};

/// The symmetries, one bit each, that give a quantity's counterparts in the other directions.
using Images = unsigned;
inline constexpr Images kOneImage = 0b1;
inline constexpr Images kBothAxes = 0b11;
inline constexpr Images kFourWays = 0b1111;
inline constexpr Images kBothHands = 0b10001;

enum class End { kLeast, kMost };

struct Quantity {
  std::string name;
  Images images = kOneImage;
  /// One of these two is set.
  std::function<int(const Specimen&)> of_board = {};
  std::function<int(const Specimen&, const Route&)> of_route = {};

  /// How far toward `end` the board goes whichever shortest win is taken, so that a solution which
  /// stops short of this value finds none of them. Nothing if there is no route to measure.
  std::optional<int> assured(const Specimen& specimen, End end) const;
};

std::vector<Quantity> board_quantities();
std::vector<Quantity> route_quantities();

/// Both of the above.
std::span<const Quantity> all_quantities();

}  // namespace tiltjudge

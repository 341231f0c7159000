// Finds the ways to read samples as lines, lists and counts.
#pragma once

#include <span>

#include "harness/problems/shapes/reader.h"

namespace tiltjudge::shapes {

/// The first items of a layout, and where they leave each sample.
struct Layout {
  std::vector<Item> items = {};
  std::vector<Cursor> cursors = {};
  std::vector<Name> numbers = {};  ///< The names that could count what comes next.
  std::vector<Name> counts = {};   ///< Those that count something already.
  Name names = 0;
  double cost = 0;  ///< How unusual it is. A single value costs 1.
};

inline constexpr Name kMostInferredNames = 64;

/// Those that read all of each input, cheapest first. Every `one of` is empty, and the counts that
/// the input does not give are not yet limited.
std::vector<Layout> layouts_of(std::span<const std::string_view> inputs);

/// `start` with one more line, in each way that fits, cheapest first.
std::vector<Layout> with_a_line(const Layout& start);

}  // namespace tiltjudge::shapes

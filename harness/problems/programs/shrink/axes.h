// Guesses which numbers of an input count which of its lines and columns.
#pragma once

#include "harness/problems/programs/shrink/text_layout.h"

namespace tiltjudge::programs {

/// What a number may count. With both lines and columns, it is the side of a square.
struct Axis {
  Number count;
  std::size_t length = 0;  ///< The count, or one less, as for the edges of a tree.
  std::size_t first_line = 0;
  std::size_t lines_each = 0;  ///< 0 if it counts no lines.
  Columns columns = {};
  std::size_t first_column = 0;
};

/// The numbers that stand where counts usually do.
std::vector<Number> likely_counts(const Layout& layout);

std::vector<Axis> axes_of(const Layout& layout);

}  // namespace tiltjudge::programs

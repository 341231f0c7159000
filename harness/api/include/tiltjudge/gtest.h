// A GoogleTest check that a function agrees with the reference:
//
//   TEST(Solver, IsRight) { EXPECT_TRUE(tiltjudge::agrees_with_reference(my_solver)); }
#pragma once

#include <gtest/gtest.h>

#include "tiltjudge/compare.h"

namespace tiltjudge {

/// A failure shows the smallest board found and both answers.
inline ::testing::AssertionResult agrees_with_reference(const SolverFunction& solver,
                                                        const CompareOptions& options = {}) {
  const auto found = find_disagreement(solver, options);
  if (!found) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure()
         << "expected " << found->expected << ", got " << found->actual << " on\n"
         << to_text(found->board);
}

}  // namespace tiltjudge

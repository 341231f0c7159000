#include "solver.h"

#include <tiltjudge/gtest.h>
#include <tiltjudge/rapidcheck.h>

TEST(Solver, AgreesWithTheReference) {
  EXPECT_TRUE(tiltjudge::agrees_with_reference(solve, {.boards = 500}));
}

TEST(Solver, NeverCountsPastTen) {
  EXPECT_TRUE(rc::check([](const tiltjudge::Board& board) { RC_ASSERT(solve(board) <= 10); }));
}

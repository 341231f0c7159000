#include "tiltjudge/reference.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "reference/test_boards.h"
#include "tiltjudge/board_reader.h"

namespace tiltjudge::testing {
namespace {

Tilt first_tilt(const Board& board, Direction direction) {
  return tilt(board, {board.red, board.blue}, direction);
}

Board corridor(const std::string& cells) {
  const std::string wall(cells.size() + 2, '#');
  return parse_board(wall + "\n#" + cells + "#\n" + wall);
}

/// `board` on a grid of another size, with every cell moved by `move`.
template <typename Move>
Board moved(const Board& board, int rows, int cols, Move move) {
  Board result{rows, cols, 0, move(board.hole), move(board.red), move(board.blue)};
  for (int row = 1; row < rows - 1; ++row) {
    for (int col = 1; col < cols - 1; ++col) result.set_wall({row, col});
  }
  for (int row = 1; row < board.rows - 1; ++row) {
    for (int col = 1; col < board.cols - 1; ++col)
      result.set_wall(move({row, col}), board.is_wall({row, col}));
  }
  return result;
}

TEST(Rules, TheMarbleBehindStopsAgainstTheOneInFront) {
  const Tilt result = first_tilt(corridor("O#..R.B"), Direction::kLeft);
  EXPECT_EQ(result, (Tilt{{{1, 3}, {1, 4}}, false, false, true}));
}

TEST(Rules, BlueFollowsRedIntoTheHoleAndLoses) {
  const Tilt result = first_tilt(corridor(".ORB"), Direction::kLeft);
  EXPECT_TRUE(result.red_dropped && result.loses() && !result.wins() && !result.collided);
}

TEST(Rules, RedDropsInPassingAndWins) {
  EXPECT_TRUE(first_tilt(corridor("B..O.R"), Direction::kLeft).wins());
  EXPECT_EQ(fewest_tilts(corridor("B..O.R")), 1);
  EXPECT_EQ(fewest_tilts(corridor("OBR")), kImpossible);
}

TEST(Rules, TheLimitFallsBetweenTenAndEleven) {
  EXPECT_EQ(expected_number(10, Variant::kCount), 10);
  EXPECT_EQ(expected_number(11, Variant::kPath), -1);
  EXPECT_EQ(expected_number(10, Variant::kPossible), 1);
  EXPECT_EQ(expected_number(11, Variant::kPossible), 0);
  EXPECT_EQ(expected_number(kImpossible, Variant::kPossible), 0);
  EXPECT_EQ(expected_number(11, Variant::kUnbounded), 11);
}

RC_GTEST_PROP(Rules, MirroringAndTransposingKeepTheAnswer, ()) {
  const Board board = any_board();
  const Board mirrored = moved(board, board.rows, board.cols, [&](Cell c) {
    return Cell{c.row, board.cols - 1 - c.col};
  });
  const Board transposed = moved(board, board.cols, board.rows, [](Cell c) {
    return Cell{c.col, c.row};
  });
  RC_ASSERT(fewest_tilts(mirrored) == fewest_tilts(board));
  RC_ASSERT(fewest_tilts(transposed) == fewest_tilts(board));
}

RC_GTEST_PROP(Rules, PaddingWithWallKeepsTheAnswer, ()) {
  const Board board = any_board();
  const Cell shift{any_of(0, kMaxSide - board.rows), any_of(0, kMaxSide - board.cols)};
  const Board padded = moved(board, kMaxSide, kMaxSide, [&](Cell c) {
    return Cell{c.row + shift.row, c.col + shift.col};
  });
  RC_ASSERT(fewest_tilts(padded) == fewest_tilts(board));
}

RC_GTEST_PROP(Rules, ARepeatedTiltChangesNothing, ()) {
  const Board board = any_board();
  const Direction direction = any_direction();
  const Tilt once = first_tilt(board, direction);
  RC_PRE(!once.red_dropped && !once.blue_dropped);
  RC_ASSERT(tilt(board, once.marbles, direction) == once);
}

RC_GTEST_PROP(Rules, ATiltAndItsOppositeEndWhereTheOppositeAloneWould, ()) {
  const Board board = any_board();
  const Direction direction = any_direction();
  const Direction opposite = kDirections[static_cast<int>(direction) ^ 1];
  const Tilt first = first_tilt(board, direction);
  RC_PRE(!first.red_dropped && !first.blue_dropped);
  RC_ASSERT(tilt(board, first.marbles, opposite) == first_tilt(board, opposite));
}

TEST(Rules, TheOppositeTiltDoesNotGoBack) {
  const Board board = corridor(".R.#B#O");
  const Marbles after =
      tilt(board, first_tilt(board, Direction::kLeft).marbles, Direction::kRight).marbles;
  EXPECT_NE(after.red, board.red);
}

RC_GTEST_PROP(Rules, MarblesNeverOverlapOrPass, ()) {
  const Board board = any_board();
  Marbles before{board.red, board.blue};
  for (int count = 0; count < 12; ++count) {
    const Tilt result = tilt(board, before, any_direction());
    if (result.red_dropped || result.blue_dropped) return;
    const auto [red, blue] = result.marbles;
    RC_ASSERT(red != blue && !board.is_wall(red) && !board.is_wall(blue));
    const bool same_row = red.row == blue.row && before.red.row == before.blue.row;
    const bool same_col = red.col == blue.col && before.red.col == before.blue.col;
    if (same_row || same_col) RC_ASSERT((red < blue) == (before.red < before.blue));
    before = result.marbles;
  }
}

RC_GTEST_PROP(Rules, TheShortestSequenceReplaysToAWin, ()) {
  const Board board = any_board();
  const auto sequence = shortest_sequence(board);
  RC_ASSERT(fewest_tilts(board) == (sequence ? static_cast<int>(sequence->size()) : kImpossible));
  if (!sequence) return;
  Tilt result{{board.red, board.blue}};
  for (const Direction direction : *sequence) {
    RC_ASSERT(!result.red_dropped && !result.blue_dropped);
    result = tilt(board, result.marbles, direction);
  }
  RC_ASSERT(result.wins());
}

}  // namespace
}  // namespace tiltjudge::testing

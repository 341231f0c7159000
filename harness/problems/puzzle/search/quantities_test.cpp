// The walks and the table of quantities, on boards small enough to count by eye.
#include "harness/problems/puzzle/search/quantities.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <set>

#include "harness/problems/puzzle/generate/hard_boards.h"
#include "harness/problems/puzzle/generate/portfolio.h"
#include "harness/problems/puzzle/search/walks.h"
#include "tiltjudge/board_reader.h"
#include "tiltjudge/rapidcheck.h"

namespace tiltjudge {
namespace {

std::optional<int> assured_on(const Board& board, const std::string& name, End end = End::kMost) {
  const auto quantities = all_quantities();
  const auto quantity = std::ranges::find(quantities, name, &Quantity::name);
  if (quantity == quantities.end()) throw std::invalid_argument(name);
  return quantity->assured(Specimen(board), end);
}

/// The first 5,000 boards of a run.
std::vector<Case> opening_of(std::uint64_t seed, Variant variant) {
  std::vector<Case> cases;
  for (int index = 0; index < 5; ++index) {
    std::ranges::copy(aimed_block(seed, variant, index), std::back_inserter(cases));
  }
  cases.resize(5'000);
  return cases;
}

TEST(Walks, DoNotWrapAroundARow) {
  EXPECT_EQ(beside(only(7)), only(6) | only(15));
  EXPECT_EQ(beside(only(56)), only(48) | only(57));
  EXPECT_EQ(walking_distance(only(7) | only(8), 7, 8), 0);
  EXPECT_EQ(count_regions(only(7) | only(8)), 2);
  EXPECT_EQ(region_of(~Spots{0}, 0).farthest, 14);
}

TEST(Quantities, HaveDifferentNames) {
  std::set<std::string> names;
  for (const Quantity& one : all_quantities())
    EXPECT_TRUE(names.insert(one.name).second) << one.name;
}

TEST(Quantities, CountAWindingCorridor) {
  const Board board =
      parse_board("5 5\n#####\n#BR.#\n###.#\n#O..#\n#####\n");  // Right, down, left.
  const std::vector<std::pair<std::string, int>> expected{
      {"distance from hole to red", 3},
      {"walk from hole to red", 5},
      {"walk from blue to hole around red", 0},
      {"walls", 2},
      {"dead ends", 2},
      {"change by a half turn", 2},
      {"shortest wins", 1},
      {"cells rolled by red in all", 5},
      {"cells rolled by red sideways in all", 3},
      {"cells rolled by red at its lowest", 1},
      {"cells crossed by blue", 2},
      {"idle tilts of blue in all", 1},
      {"collisions led by red in all", 1},
      {"clockwise turns in a row", 2}};
  for (const auto& [name, value] : expected) EXPECT_EQ(assured_on(board, name), value) << name;
}

TEST(Quantities, AssureOnlyWhatEveryShortestWinReaches) {
  // Left and then down rolls blue 2 cells; down and then left rolls it 1.
  const Board board = parse_board("5 8\n########\n#..R#.B#\n#.#.#.##\n#O..####\n########\n");
  EXPECT_EQ(assured_on(board, "cells rolled by blue in all", End::kMost), 1);
  EXPECT_EQ(assured_on(board, "cells rolled by blue in all", End::kLeast), 2);
}

TEST(Quantities, OfARouteNeedAWin) {
  const Board board = parse_board("3 6\n######\n#RB#O#\n######\n");
  EXPECT_EQ(assured_on(board, "collisions in all"), std::nullopt);
  EXPECT_EQ(assured_on(board, "rooms"), 2);
}

RC_GTEST_PROP(Routes, AreTheShortestWins, (const Board& board)) {
  const Specimen specimen(board);
  const int wins = assured_on(board, "shortest wins").value_or(0);
  RC_ASSERT(std::ssize(specimen.routes()) == (wins <= 16 ? wins : 0));
  for (const Route& route : specimen.routes()) {
    Position at = start_of(board);
    for (const Move& move : route) at = specimen.search.maze().tilt(at, move.direction);
    RC_ASSERT(specimen.search.maze().is_won(at));
    RC_ASSERT(std::ssize(route) == fewest_tilts(board));
  }
}

TEST(ExtremeBoards, AllComeInTheOpeningTurnedOneWay) {
  for (const auto& [variant, set] : {std::pair{Variant::kCount, &hard_boards().extreme},
                                     {Variant::kUnbounded, &hard_boards().long_extreme}}) {
    std::set<Board> seen;
    for (const Case& item : opening_of(11, variant)) seen.insert(item.board);
    std::ptrdiff_t most = 0;
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      const auto is_seen = [&](const Case& item) {
        return seen.contains(turned(item.board, symmetry));
      };
      most = std::max(most, std::ranges::count_if(*set, is_seen));
    }
    EXPECT_EQ(most, std::ssize(*set));
  }
}

TEST(ExtremeBoards, GoFarOnWinsOfExactlyTenTilts) {
  const std::vector<std::pair<std::string, int>> floors{
      {"walk from hole to red", 34},
      {"cells rolled by red in all", 62},
      {"cells rolled by blue leftward in all", 21},
      {"idle tilts of blue in a row", 10},
      {"collisions in all", 5}};
  const std::vector<Case> cases = opening_of(12, Variant::kPossible);
  for (const auto& floor : floors) {
    EXPECT_TRUE(std::ranges::any_of(cases, [&](const Case& item) {
      return item.fewest == kTiltLimit && assured_on(item.board, floor.first) >= floor.second;
    })) << floor.first;
  }
}

}  // namespace
}  // namespace tiltjudge

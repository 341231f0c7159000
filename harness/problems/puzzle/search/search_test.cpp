// The fast searches, the edits, the enumeration and the features, against the reference.
#include "harness/problems/puzzle/search/search.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <set>

#include "harness/problems/puzzle/features/features.h"
#include "harness/problems/puzzle/generate/enumerate.h"
#include "harness/problems/puzzle/generate/hard_boards.h"
#include "harness/problems/puzzle/search/placements.h"
#include "harness/support/errors.h"
#include "tiltjudge/board_reader.h"
#include "tiltjudge/rapidcheck.h"

namespace tiltjudge {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;
using testing::Not;

RC_GTEST_PROP(Maze, TiltsAsTheReferenceDoes, (const Board& board)) {
  const Search search(board);
  for (const Position from : search.found()) {
    for (const Direction direction : kDirections) {
      const Tilt expected = tilt(board, {cell_at(from.red), cell_at(from.blue)}, direction);
      const Move move{from, direction, search.maze().tilt(from, direction)};
      RC_ASSERT((Marbles{cell_at(move.to.red), cell_at(move.to.blue)} == expected.marbles));
      RC_ASSERT(Geometry(search.maze(), move).collides == expected.collided);
    }
  }
}

RC_GTEST_PROP(Search, AgreesWithTheReference, (const Board& board)) {
  RC_ASSERT(Search(board).fewest() == fewest_tilts(board));
}

RC_GTEST_PROP(Search, NeededMovesAreOnTheReferenceSequence, (const Board& board)) {
  const Search search(board);
  std::vector<Move> way;
  Position at = start_of(board);
  for (const Direction direction : shortest_sequence(board).value_or(std::vector<Direction>{})) {
    way.push_back({at, direction, search.maze().tilt(at, direction)});
    at = way.back().to;
  }
  for (const Move& move : search.needed_moves()) RC_ASSERT(std::ranges::count(way, move) == 1);
  for (const Move& move : way) RC_ASSERT(std::ranges::count(search.shortest_moves(), move) == 1);
}

RC_GTEST_PROP(Placements, PicksBoardsOfEveryAnswer, (const Board& board, std::uint64_t seed)) {
  const Placements maze(board);
  RC_ASSERT(maze.has(fewest_tilts(board)));
  RandomSource random(seed);
  for (int answer = kImpossible; answer <= maze.longest(); ++answer) {
    if (!maze.has(answer)) continue;
    const Board picked = maze.pick(answer, random).board;
    RC_ASSERT(is_valid(picked));
    RC_ASSERT(fewest_tilts(picked) == answer);
  }
}

RC_GTEST_PROP(Edits, TurningAndPaddingKeepTheAnswer, (const Board& board, std::uint64_t seed)) {
  RandomSource random(seed);
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    const Board image = padded(turned(board, symmetry), kLargestShape, random);
    RC_ASSERT(is_valid(image));
    RC_ASSERT(fewest_tilts(image) == fewest_tilts(board));
  }
}

RC_GTEST_PROP(Edits, KeepBoardsValid, (const Board& board, std::uint64_t seed)) {
  RandomSource random(seed);
  RC_ASSERT(is_valid(nudged(board, 20, random)));
  for (const Shape shape : all_shapes()) {
    if (shape.rows > board.rows || shape.cols > board.cols) continue;
    const Board cut = cut_to(board, shape, random);
    RC_ASSERT(is_valid(cut) && shape_of(cut) == shape);
  }
}

TEST(Edits, TheEightSymmetriesDiffer) {
  std::set<Board> images;
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    images.insert(turned(hard_boards().records.front().board, symmetry));
  }
  EXPECT_EQ(images.size(), kSymmetries);
}

TEST(RandomSource, GivesTheSameNumbersEverywhere) {
  EXPECT_EQ(RandomSource(0).next(), 0xE220A8397B1DCDAF);
}

std::vector<int> count_by_answer(const Enumeration& all) {
  std::vector<int> counts(kTiltLimit + 2);
  for (std::uint64_t index = 0; index < all.parts(); ++index) {
    for (const Board& board : all.part(index)) {
      ++counts[std::clamp(fewest_tilts(board), 0, kTiltLimit + 1)];
    }
  }
  return counts;
}

TEST(Enumeration, ReproducesTheKnownCountsForNineCells) {
  EXPECT_THAT(count_by_answer(Enumeration(9)),
              ElementsAre(44592, 30588, 8164, 2052, 848, 144, 56, 16, 0, 0, 0, 0));
}

TEST(Enumeration, ReproducesTheKnownCountsForTwelveCells) {
  EXPECT_THAT(count_by_answer(Enumeration(12)), ElementsAre(1414120, 916220, 411236, 132252, 65832,
                                                            19648, 10052, 2972, 1352, 320, 136, 0));
}

TEST(Enumeration, ListsEachValidBoardOnce) {
  const Enumeration all(7);
  std::set<Board> seen;
  for (std::uint64_t index = 0; index <= all.parts(); ++index) {
    for (const Board& board : all.part(index)) {
      ASSERT_TRUE(is_valid(board) && seen.insert(board).second) << board;
    }
  }
  EXPECT_EQ(seen.size(), all.boards());
}

TEST(Enumeration, KnowsItsSizeAndItsLimits) {
  EXPECT_EQ(Enumeration(16).boards(), 116'859'324);
  EXPECT_EQ(Enumeration(2).parts(), 0);
  const Enumeration largest(kMostEnumeratedCells);
  EXPECT_TRUE(is_valid(largest.part(largest.parts() - 1).back()));
  EXPECT_THROW(Enumeration(kMostEnumeratedCells + 1), InputError);
}

std::set<std::string> names_of(const Board& board) {
  const FeatureSet set = features_of(board);
  std::set<std::string> names;
  for (std::size_t index = 0; index < all_features().size(); ++index) {
    if (set[index]) names.insert(all_features()[index].name);
  }
  return names;
}

TEST(Features, HaveDistinctNamesAndFitTheSet) {
  std::set<std::string> names;
  for (const Feature& feature : all_features()) {
    EXPECT_TRUE(names.insert(feature.name).second) << feature.name;
    EXPECT_THAT(feature.name, Not(Contains('{')));
  }
  EXPECT_LE(names.size(), kMostFeatures);
}

TEST(Features, DescribeADoubleDrop) {
  const auto names = names_of(parse_board("3 7\n#######\n#O.R.B#\n#######\n"));
  EXPECT_THAT(names, IsSupersetOf({"impossible", "wider", "size-3x7", "hole-at-1-1",
                                   "both-drop-left-red-leads-gap-1", "blue-drops-left-4",
                                   "blue-leads-right", "hole-left-edge"}));
  EXPECT_THAT(names, Not(Contains(testing::StartsWith("needs-"))));
  EXPECT_THAT(names, Not(Contains("red-leads")));
}

TEST(Features, DescribeANeededCollision) {
  // Left, where red stops against blue, and then down.
  const auto names = names_of(parse_board("4 6\n######\n#B..R#\n##O###\n######\n"));
  EXPECT_THAT(names, IsSupersetOf({"answer-2", "one-sequence", "first-tilt-left", "last-tilt-down",
                                   "needs-blue-leads-left", "collision-left-blue-leads-gap-2",
                                   "needs-only-red-moves", "roll-left-red-2", "win-down-1",
                                   "red-rests-at-1-2", "needs-top-left-corner"}));
  EXPECT_THAT(names, Not(Contains("needs-collision-right")));
}

TEST(Features, NeedOnlyWhatEveryShortestSequenceHas) {
  // Right and down, or down and right. Blue is walled in.
  const auto names = names_of(parse_board("4 6\n######\n#R.#B#\n#.O###\n######\n"));
  EXPECT_THAT(names, IsSupersetOf({"many-sequences", "needs-tilt-right", "needs-tilt-down"}));
  EXPECT_THAT(names, Not(Contains(testing::StartsWith("first-tilt-"))));
}

}  // namespace
}  // namespace tiltjudge

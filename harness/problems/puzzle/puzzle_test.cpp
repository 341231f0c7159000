#include "harness/problems/puzzle/puzzle.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "harness/problems/puzzle/answers.h"
#include "harness/problems/puzzle/boards.h"
#include "harness/problems/puzzle/replay.h"
#include "harness/problems/puzzle/solver_subject.h"
#include "harness/report/catalogue/catalogue.h"
#include "tiltjudge/board_reader.h"

namespace tiltjudge {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

const Case kTwoTilts = solved(parse_board("#####\n#R.##\n##O##\n#B###\n#####"));

Result judge(const Solver& solver, const Plan& plan) {
  const NamedSubject subject = solver_subject(solver, Variant::kCount);
  return judge_subjects({&subject, 1}, *marble_puzzle(Variant::kCount), plan, [](const Result&) {})
      .at(0);
}

Solver solver_of(Answer (*solve)(const Board&, int)) {
  return {.name = "planted", .description = "", .variants = {Variant::kCount}, .solve = solve};
}

std::vector<Board> boards_of(const Source& source) {
  std::vector<Board> boards;
  for (std::uint64_t part = 0; part < source.parts; ++part) {
    const auto inputs = source.part(part);
    for (const Case& item : cases_of(Batch(*inputs))) boards.push_back(item.board);
  }
  return boards;
}

TEST(Answers, AreComparedTokenByToken) {
  for (const char* right : {"2", " 2 \r\n\n"})
    EXPECT_TRUE(is_right(right, kTwoTilts, Variant::kCount));
  for (const char* wrong : {"", "02", "+2", "2.0", "2 2", "3"})
    EXPECT_FALSE(is_right(wrong, kTwoTilts, Variant::kCount));
  EXPECT_TRUE(is_right("1", kTwoTilts, Variant::kPossible));
}

TEST(Answers, APathIsReplayedNotCompared) {
  const Case two_ways = solved(parse_board("######\n#R.#B#\n#.O###\n######"));
  EXPECT_TRUE(is_right("2\nRD\n", two_ways, Variant::kPath));
  EXPECT_TRUE(is_right("2 DR", two_ways, Variant::kPath));
  const auto why = [&](const char* output) {
    EXPECT_FALSE(is_right(output, two_ways, Variant::kPath));
    return words_for(why_wrong(output, two_ways, Variant::kPath));
  };
  EXPECT_EQ(why("2"), "the line of letters is missing");
  EXPECT_EQ(why("2 RDL"), "its sequence has 3 letters, not 2");
  EXPECT_EQ(why("2 Rd"), "letter 2 of its sequence is none of L R U D");
  EXPECT_EQ(why("2\nR D"), "there are blanks between its letters");
  EXPECT_EQ(why("2 RL"), "red has not dropped at the end of its sequence");
  EXPECT_EQ(why("2 RD 1"), "more follows the right answer");
}

TEST(Replays, ShowWhyThereIsNoWin) {
  const auto replay = [](const std::string& row) {
    return explaining_replay(parse_board("######\n" + row + "\n######"), Variant::kCount);
  };
  EXPECT_THAT(words_for(replay("#.ORB#").caption), HasSubstr("blue drops in the same tilt"));
  EXPECT_EQ(replay("#R#BO#").moves, "R");
  EXPECT_THAT(words_for(replay("#RB#O#").caption), HasSubstr("neither marble"));
}

TEST(Shards, CoverEveryBoardExactlyOnce) {
  const std::array<std::function<Source(Shard)>, 2> sources{
      [](Shard shard) {
        return fuzzed_boards({5, 20'500, shard}, Variant::kCount);
      },
      [](Shard shard) { return all_boards(8, Variant::kCount, shard); }};
  for (const auto& source : sources) {
    std::vector<Board> whole = boards_of(source({}));
    std::vector<Board> joined;
    for (std::uint64_t index = 0; index < 3; ++index) {
      const std::vector<Board> share = boards_of(source({index, 3}));
      EXPECT_FALSE(share.empty());
      joined.insert(joined.end(), share.begin(), share.end());
    }
    std::sort(whole.begin(), whole.end());
    std::sort(joined.begin(), joined.end());
    EXPECT_TRUE(whole == joined);
  }
}

TEST(Puzzle, ShrinksToTheSmallestBoardThatNeedsElevenTilts) {
  const Result result = judge(*find_solver("eleventh-tilt"), {.seed = 1, .boards = 1000});
  ASSERT_EQ(result.verdict, Verdict::kWrongAnswer);
  EXPECT_EQ(parse_board(result.counterexample->failure.input).interior_area(), 14);
  EXPECT_EQ(result.counterexample->failure.output, "11\n");
  EXPECT_THAT(result.diagnosis.mistake, ElementsAre("eleventh-tilt"));
}

TEST(Puzzle, AnExceptionOfASolverIsARuntimeError) {
  const Solver solver = solver_of([](const Board& board, int) -> Answer {
    if (board.rows >= 6) throw std::out_of_range("row");
    return {99};
  });
  const Board tall = parse_board("#####\n#RBO#\n#...#\n#...#\n#...#\n#...#\n#...#\n#####");
  const Result result = judge(solver, {.boards = 0, .cases = {{"tall", to_text(tall)}}});
  ASSERT_EQ(result.verdict, Verdict::kRuntimeError);
  EXPECT_EQ(parse_board(result.counterexample->failure.input).rows, 6);
}

TEST(Puzzle, ReplaysNothingUnderACrash) {
  const auto puzzle = marble_puzzle(Variant::kCount);
  EXPECT_TRUE(puzzle->illustrate({to_text(kTwoTilts.board), Verdict::kWrongAnswer}).replay);
  EXPECT_FALSE(puzzle->illustrate({to_text(kTwoTilts.board), Verdict::kRuntimeError}).replay);
}

}  // namespace
}  // namespace tiltjudge

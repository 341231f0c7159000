#include "harness/judge/judge.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "harness/judge/answers.h"
#include "harness/judge/replay.h"
#include "tiltjudge/board_reader.h"

namespace tiltjudge {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

const Case kTwoTilts = solved(parse_board("#####\n#R.##\n##O##\n#B###\n#####"));

Result judge(const Solver& solver, const Plan& plan) {
  const std::array solvers{&solver};
  return judge_solvers(solvers, plan, [](const Result&) {}).at(0);
}

Solver solver_of(Answer (*solve)(const Board&, int)) {
  return {.name = "planted", .description = "", .variants = {Variant::kCount}, .solve = solve};
}

std::vector<Board> boards_of(const Source& source) {
  std::vector<Board> boards;
  for (std::uint64_t part = 0; part < source.parts; ++part) {
    for (const Case& item : source.part(part)) boards.push_back(item.board);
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
    return why_wrong(output, two_ways, Variant::kPath);
  };
  EXPECT_EQ(why("2"), "the line of letters is missing");
  EXPECT_EQ(why("2 RDL"), "its sequence has 3 letters, not 2");
  EXPECT_EQ(why("2 Rd"), "letter 2 of its sequence is none of L R U D");
  EXPECT_EQ(why("2 RL"), "red has not dropped at the end of its sequence");
  EXPECT_EQ(why("2 RD 1"), "more follows the right answer");
}

TEST(Replays, ShowWhyThereIsNoWin) {
  const auto replay = [](const std::string& row) {
    return explaining_replay(parse_board("######\n" + row + "\n######"), Variant::kCount);
  };
  EXPECT_THAT(replay("#.ORB#").caption, HasSubstr("blue drops in the same tilt"));
  EXPECT_EQ(replay("#R#BO#").letters, "R");
  EXPECT_THAT(replay("#RB#O#").caption, HasSubstr("neither marble"));
}

TEST(Shards, CoverEveryBoardExactlyOnce) {
  const std::array<std::function<Source(Shard)>, 2> sources{
      [](Shard shard) { return fuzzed_boards(5, Variant::kCount, 20'500, shard); },
      [](Shard shard) { return all_boards(8, shard); }};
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

TEST(JudgeThreads, CountsExactlyTheBoardsAskedFor) {
  const Result result = judge(*find_solver("bitboard"), {.boards = 5000, .jobs = 3});
  EXPECT_EQ(result.verdict, Verdict::kAccepted);
  EXPECT_EQ(result.boards, 5000U);
}

TEST(JudgeThreads, FindsTheSameCounterexampleWithAnyNumberOfJobs) {
  const Solver rare = solver_of([](const Board& board, int limit) {
    return BoardHash()(board) % 3001 == 0 ? Answer{99}
                                          : find_solver("bitboard")->solve(board, limit);
  });
  const Result alone = judge(rare, {.seed = 3, .boards = 100'000});
  const Result together = judge(rare, {.seed = 3, .boards = 100'000, .jobs = 4});
  ASSERT_TRUE(alone.counterexample && together.counterexample);
  EXPECT_EQ(alone.boards, together.boards);
  EXPECT_EQ(alone.counterexample->found, together.counterexample->found);
  EXPECT_EQ(alone.counterexample->failure.item.board, together.counterexample->failure.item.board);
}

TEST(Judge, ShrinksToTheSmallestBoardThatNeedsElevenTilts) {
  const Result result = judge(*find_solver("eleventh-tilt"), {.seed = 1, .boards = 1000});
  ASSERT_EQ(result.verdict, Verdict::kWrongAnswer);
  EXPECT_EQ(result.counterexample->failure.item.board.interior_area(), 14);
  EXPECT_EQ(result.counterexample->failure.output, "11\n");
  EXPECT_THAT(result.diagnosis.sentences,
              Contains(HasSubstr("need exactly 11 tilts, and it printed 11")));
}

TEST(Judge, ShrinkingKeepsTheKindOfFailure) {
  const Solver solver = solver_of([](const Board& board, int) -> Answer {
    if (board.rows >= 6) throw std::out_of_range("row");
    return {99};
  });
  const Board tall = parse_board("#####\n#RBO#\n#...#\n#...#\n#...#\n#...#\n#...#\n#####");
  const Result result = judge(solver, {.boards = 0, .cases = {{"tall", solved(tall)}}});
  ASSERT_EQ(result.verdict, Verdict::kRuntimeError);
  EXPECT_EQ(result.counterexample->failure.item.board.rows, 6);
  EXPECT_EQ(result.counterexample->origin, "tall");
}

TEST(Judge, AFailureThatNeverRecursIsAWarningNotAVerdict) {
  static int calls = 0;
  const Solver solver = solver_of([](const Board& board, int limit) {
    return ++calls == 7 ? Answer{99} : reference_solver().solve(board, limit);
  });
  const Result result = judge(solver, {.boards = 50});
  EXPECT_EQ(result.verdict, Verdict::kAccepted);
  EXPECT_EQ(result.warnings.at(0).kind, "unrepeatable");
}

TEST(Judge, SaysWhenAFailureRecursOnlySometimes) {
  static int calls = 0;
  const Solver solver = solver_of([](const Board& board, int limit) {
    return ++calls % 3 == 0 ? Answer{99} : reference_solver().solve(board, limit);
  });
  EXPECT_TRUE(judge(solver, {.boards = 50}).counterexample.value().is_flaky());
}

TEST(Judge, RunningNothingIsNotAcceptance) {
  EXPECT_EQ(judge(reference_solver(), {.boards = 0}).obstacle, Obstacle::kInput);
}

TEST(Diagnosis, NamesASharedFeatureWhenNoMistakeFits) {
  const Solver solver = solver_of([](const Board& board, int limit) {
    return board.cols == kMaxSide ? Answer{77} : reference_solver().solve(board, limit);
  });
  const Diagnosis diagnosis = judge(solver, {.boards = 1000}).diagnosis;
  EXPECT_EQ(diagnosis.mistake, "");
  EXPECT_THAT(diagnosis.sentences.front(), HasSubstr("10 columns"));
  EXPECT_THAT(diagnosis.sentences.back(), HasSubstr("No known mistake fits"));
}

TEST(Diagnosis, KnowsAMistakeInAnyOrderOfTilts) {
  const Solver solver = solver_of([](const Board& board, int limit) {
    using enum Direction;
    return find_solver("visited-red-only")
        ->solve_in_order(board, limit, {kDown, kLeft, kUp, kRight});
  });
  EXPECT_EQ(judge(solver, {.boards = 1000}).diagnosis.mistake, "visited-red-only");
}

TEST(Diagnosis, NamesTheDirectionOfAOneWayMistake) {
  const Solver solver = solver_of([](const Board& board, int limit) {
    using enum Direction;
    return find_solver("red-back-one-way")
        ->solve_in_order(board, limit, {kUp, kLeft, kDown, kRight});
  });
  EXPECT_THAT(judge(solver, {.boards = 1000}).diagnosis.sentences.at(0),
              HasSubstr("That direction is up."));
}

TEST(Diagnosis, AllowsForASubsetOfAKnownMistake) {
  const Solver solver = solver_of([](const Board& board, int limit) {
    return (board.red.row % 2 == 0 ? *find_solver("eleventh-tilt") : reference_solver())
        .solve(board, limit);
  });
  const Diagnosis diagnosis = judge(solver, {.boards = 5000}).diagnosis;
  EXPECT_EQ(diagnosis.mistake, "eleventh-tilt");
  EXPECT_THAT(diagnosis.sentences.front(), HasSubstr("Closest known mistake"));
}

}  // namespace
}  // namespace tiltjudge

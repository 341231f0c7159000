// The aimed stream, boards to order, the shrinker and the stored cases.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "harness/problems/puzzle/features/features.h"
#include "harness/problems/puzzle/generate/aims.h"
#include "harness/problems/puzzle/generate/hard_boards.h"
#include "harness/problems/puzzle/generate/portfolio.h"
#include "harness/problems/puzzle/generate/request.h"
#include "harness/problems/puzzle/generate/simpler_boards.h"
#include "harness/problems/puzzle/generate/stored.h"
#include "harness/problems/puzzle/search/search.h"
#include "harness/problems/puzzle/shrink/shrinker.h"
#include "harness/problems/puzzle/tools/exposes.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/parallel.h"
#include "tiltjudge/rapidcheck.h"

namespace tiltjudge {
namespace {

using testing::HasSubstr;

constexpr std::array kVariants{Variant::kCount, Variant::kPossible, Variant::kPath,
                               Variant::kUnbounded};

std::vector<Case> first_boards(std::uint64_t seed, Variant variant, std::size_t count) {
  std::vector<Case> cases;
  for (int index = 0; cases.size() < count; ++index) {
    std::ranges::copy(aimed_block(seed, variant, index), std::back_inserter(cases));
  }
  cases.resize(count);
  return cases;
}

std::vector<Board> boards_of(const std::vector<Case>& cases) {
  std::vector<Board> boards(cases.size());
  std::ranges::transform(cases, boards.begin(), &Case::board);
  return boards;
}

std::size_t count_distinct(const std::vector<Case>& cases) {
  const std::vector<Board> boards = boards_of(cases);
  return std::set(boards.begin(), boards.end()).size();
}

bool is_sound(const Case& item) {
  return is_valid(item.board) && item.fewest == fewest_tilts(item.board);
}

TEST(Portfolio, GivesValidBoardsWithTheirAnswers) {
  for (const Variant variant : {Variant::kCount, Variant::kUnbounded}) {
    for (const std::uint64_t index : {0ULL, 4ULL, 9ULL, 20ULL, 1000ULL, 1ULL << 40}) {
      const std::vector<Case> block = aimed_block(index + 1, variant, index);
      ASSERT_EQ(block.size(), kBlockSize);
      for (const Case& item : block) ASSERT_TRUE(is_sound(item)) << item.board;
    }
  }
}

TEST(Portfolio, SharesFillARound) {
  for (const Variant variant : kVariants) {
    for (const bool opening : {true, false}) {
      int total = 0;
      for (const Aim& aim : all_aims()) total += aim.share(variant, opening);
      EXPECT_EQ(total, kShares);
    }
  }
}

TEST(Portfolio, IsTheSameOnAllThreads) {
  std::array<std::vector<Case>, 3> blocks;
  run_on_threads(3, [&](int job) { blocks[job] = aimed_block(job / 2, Variant::kCount, 3); });
  EXPECT_EQ(boards_of(blocks[0]), boards_of(blocks[1]));
  EXPECT_NE(boards_of(blocks[0]), boards_of(blocks[2]));
}

TEST(Portfolio, SeldomRepeatsABoard) {
  EXPECT_GT(count_distinct(first_boards(1, Variant::kCount, 50'000)), 47'500);
}

TEST(Portfolio, OpensWithEveryFeature) {
  for (const Variant variant : {Variant::kCount, Variant::kUnbounded}) {
    FeatureSet covered;
    for (const Case& item : first_boards(7, variant, 5'000)) covered |= features_of(item.board);
    for (std::size_t index = 0; index < all_features().size(); ++index) {
      EXPECT_TRUE(covered[index]) << all_features()[index].name;
    }
  }
}

TEST(Portfolio, OpensWithEveryPositionOnTheOnlyWay) {
  std::set<int> needed;
  for (const Case& item : first_boards(8, Variant::kPossible, 5'000)) {
    if (item.fewest != kTiltLimit) continue;
    for (const Move& move : Search(item.board).needed_moves()) needed.insert(move.from.key());
  }
  EXPECT_EQ(needed.size(), kSpots * (kSpots - 1));
}

TEST(Portfolio, OpensWithEveryLongAnswerWhenUnbounded) {
  std::set<int> answers;
  for (const Case& item : first_boards(9, Variant::kUnbounded, 2'000)) answers.insert(item.fewest);
  EXPECT_GE(*answers.rbegin(), 68);
  EXPECT_EQ(std::ssize(answers), *answers.rbegin() + 1);
}

TEST(Portfolio, CatchesEveryFaultyCandidateWithinAThousandBoards) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    for (const Variant variant : kVariants) {
      const std::vector<Case> cases = first_boards(seed, variant, 1'000);
      for (const Solver& solver : faulty_solvers()) {
        const auto catches = [&](const Case& item) { return exposes(item, solver, variant); };
        EXPECT_TRUE(!solver.serves(variant) || std::ranges::any_of(cases, catches))
            << solver.name << " survives seed " << seed;
      }
    }
  }
}

TEST(StoredCases, CatchEveryFaultyCandidateTwice) {
  for (const Solver& solver : faulty_solvers()) {
    for (const Variant variant : solver.variants) {
      const auto catches = [&](const StoredCase& one) {
        return exposes(one.item, solver, variant);
      };
      EXPECT_GE(std::ranges::count_if(stored_cases(), catches), 2)
          << solver.name << " needs new cases: ./run cases";
    }
  }
}

TEST(StoredCases, AreTheFilesOfTheFolderWithTheReferenceAnswers) {
  const fs::path folder = TILTJUDGE_SOURCE_DIR "/cases";
  std::set<Board> seen;
  for (const auto& [name, item] : stored_cases()) {
    EXPECT_TRUE(seen.insert(item.board).second) << name << " repeats another case";
    EXPECT_EQ(read_file(folder / (name + ".in")), to_text(item.board));
    EXPECT_EQ(read_file(folder / (name + ".ans")),
              reference_solver().output(item.board, Variant::kCount));
  }
  const auto is_input = [](const auto& entry) { return entry.path().extension() == ".in"; };
  EXPECT_EQ(std::count_if(fs::recursive_directory_iterator(folder), {}, is_input),
            std::ssize(stored_cases()));
  EXPECT_LE(stored_cases().size(), 150);
}

BoardRequest request_for(std::uint64_t count, std::optional<int> answer,
                         std::optional<std::pair<int, int>> size = {},
                         std::vector<std::string> features = {}) {
  return {1, Variant::kCount, count, answer, size, std::move(features)};
}

std::vector<Case> generated(const BoardRequest& request) {
  std::vector<Case> cases;
  generate(request, [&](const Case& item) { cases.push_back(item); });
  return cases;
}

bool meets(const Case& item, const BoardRequest& request) {
  const std::pair size{item.board.rows, item.board.cols};
  return is_sound(item) && item.fewest == request.answer.value_or(item.fewest) &&
         size == request.size.value_or(size) &&
         (features_named(request.features) & ~features_of(item.board)).none();
}

TEST(Generate, GivesDifferentBoardsThatMeetTheRequest) {
  for (const BoardRequest& request :
       {request_for(3'000, {}), request_for(20, 50), request_for(50, kImpossible, {{10, 3}}),
        request_for(5, 11, {{9, 4}}), request_for(6, {}, {{3, 5}}),
        request_for(10, 7, {{6, 9}}, {"needs-collision-up", "both-drop-left"}),
        request_for(10, {}, {}, {"states-500", "within-limit"})}) {
    const std::vector<Case> cases = generated(request);
    EXPECT_EQ(count_distinct(cases), request.count);
    for (const Case& item : cases) ASSERT_TRUE(meets(item, request)) << item.board;
    EXPECT_EQ(boards_of(cases), boards_of(generated(request)));
  }
}

TEST(Generate, RefusesWithTheCauseBeforeAnyOutput) {
  const std::vector<std::pair<BoardRequest, std::string>> refusals{
      {request_for(1, 0), "-1 or at least 1"},
      {request_for(1, 500), "is known to need 500 tilts"},
      {request_for(1, 8, {{5, 5}}), "the longest needs 7"},
      {request_for(1, {}, {{3, 4}}), "no board is 3x4"},
      {request_for(1, {}, {{11, 5}}), "no board is 11x5"},
      {request_for(7, {}, {{3, 5}}), "only 6 of the 7"},
      {request_for(1, {}, {}, {"colision-up"}), "no feature called 'colision-up'"},
      {request_for(1, {}, {}, {"taller", "wider"}), "no such board"}};
  for (const auto& refusal : refusals) {
    const auto attempt = [&] { generate(refusal.first, [](const Case&) { ADD_FAILURE(); }); };
    const auto words = [](const InputError& error) { return words_for(error.message()); };
    EXPECT_THAT(attempt,
                testing::Throws<InputError>(testing::ResultOf(words, HasSubstr(refusal.second))));
  }
}

/// A solution that fails where `fails` holds, and minds being asked twice.
struct Subject {
  std::function<bool(const Case&)> fails;
  std::set<Board> seen = {};

  Shrunk shrink_from(const Case& failing, const ShrinkOptions& options = {}) {
    seen = {failing.board};
    return shrink_board(failing, std::bind_front(&Subject::first_failure, this), options);
  }

  std::optional<std::size_t> first_failure(std::span<const Case> cases) {
    for (std::size_t index = 0; index < cases.size(); ++index) {
      const Case& item = cases[index];
      EXPECT_TRUE(is_sound(item) && seen.insert(item.board).second) << item.board;
      if (fails(item)) return index;
    }
    return std::nullopt;
  }
};

Subject failing_from(int tilts) {
  return {[tilts](const Case& item) { return item.fewest >= tilts; }};
}

TEST(Shrink, FindsTheSmallestDeepBoards) {
  const Case longest = hard_boards().records.front();
  EXPECT_EQ(failing_from(1).shrink_from(longest).smallest.board.interior_area(), 3);
  EXPECT_EQ(failing_from(10).shrink_from(longest).smallest.board.interior_area(), 12);
  EXPECT_EQ(failing_from(11).shrink_from(longest).smallest.board.interior_area(), 14);
}

TEST(Shrink, EndsWhereNoSingleEditFails) {
  Subject subject{[](const Case& item) { return item.fewest >= 4 && item.board.hole.row >= 5; }};
  const std::vector<Case> cases = first_boards(1, Variant::kCount, 500);
  const Shrunk shrunk = subject.shrink_from(*std::ranges::find_if(cases, subject.fails));
  EXPECT_TRUE(shrunk.minimal && subject.fails(shrunk.smallest));
  EXPECT_EQ(shrunk.tried, subject.seen.size() - 1);
  for (const Case& edit : rc::shrinkable::immediateShrinks(shrinkable(shrunk.smallest))) {
    EXPECT_FALSE(subject.fails(edit)) << edit.board;
  }
}

TEST(Shrink, KeepsTheBestBoardSoFarWhenItIsStopped) {
  Subject subject = failing_from(6);
  int batches = 0;
  const auto after_one_batch = [&] { return ++batches > 0; };
  const Shrunk shrunk = subject.shrink_from(hard_boards().brittle.front(), {after_one_batch});
  EXPECT_TRUE(subject.fails(shrunk.smallest));
  EXPECT_EQ(batches, 1);
  EXPECT_FALSE(shrunk.minimal);
}

TEST(Shrink, StillEndsOnAMinimumOnceItHasStalled) {
  const Case& start = hard_boards().brittle.front();
  const Shrunk stalled =
      failing_from(6).shrink_from(start, {.seconds_since_gain = [] { return 60.0; }});
  EXPECT_TRUE(stalled.minimal);
  EXPECT_LT(stalled.tried, failing_from(6).shrink_from(start).tried);
}

TEST(Shrinks, AreValidAndSimpler) {
  for (const Case& item : first_boards(2, Variant::kCount, 200)) {
    for (const Case& edit : rc::shrinkable::immediateShrinks(shrinkable(item))) {
      ASSERT_TRUE(is_sound(edit) && is_simpler(edit, item)) << item.board << edit.board;
    }
  }
}

TEST(ArbitraryBoard, ShrinksAndPrintsAsText) {
  const rc::Shrinkable<Board> drawn = rc::gen::arbitrary<Board>()(rc::Random(3));
  const Board least = rc::shrinkable::findLocalMin(drawn, is_valid).first;
  EXPECT_LT(least.interior_area(), drawn.value().interior_area());
  EXPECT_EQ(rc::toString(least), '\n' + to_text(least));
}

}  // namespace
}  // namespace tiltjudge

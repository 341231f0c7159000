#include "harness/problems/puzzle/diagnosis/diagnosis.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "candidates/faulty/textbook.h"
#include "harness/judge/judge.h"
#include "harness/problems/puzzle/diagnosis/mistake_matcher.h"
#include "harness/problems/puzzle/diagnosis/telling_boards.h"
#include "harness/problems/puzzle/diagnosis/witness.h"
#include "harness/problems/puzzle/puzzle.h"
#include "harness/problems/puzzle/solver_subject.h"
#include "harness/report/catalogue/catalogue.h"
#include "tiltjudge/board_reader.h"

namespace tiltjudge {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using enum Direction;

using Solve = Answer (*)(const Board&, int);

/// Of `subject` on the board `rows`, which it must fail, as that stands.
Diagnosis diagnosis_on(const std::string& rows, Subject& subject) {
  const auto puzzle = marble_puzzle(Variant::kCount);
  ExclusiveGate gate;
  ExecutorPool executors(subject, *puzzle, gate);
  const Counterexample example{executors[0].run_fresh(to_text(parse_board(rows))).value()};
  return diagnose_behaviour(example, executors[0], 1, INFINITY, Variant::kCount);
}

Diagnosis diagnosis_on(const std::string& rows, Solve solve) {
  const Solver solver{.name = "planted", .variants = {Variant::kCount}, .solve = solve};
  return diagnosis_on(rows, *solver_subject(solver, Variant::kCount).subject);
}

/// Of `solve` on the board that the judge finds and shrinks.
Diagnosis diagnosis_of(Solve solve, Variant variant = Variant::kCount) {
  const Solver solver{.name = "planted", .variants = {variant}, .solve = solve};
  const NamedSubject named = solver_subject(solver, variant);
  const Plan plan{.seed = 1, .boards = 5000};
  return judge_subjects({&named, 1}, *marble_puzzle(variant), plan, [](const Result&) {})
      .at(0)
      .diagnosis;
}

Answer as(std::string_view name, const Board& board, int limit, TiltOrder order = kDirections) {
  return find_solver(name)->solve_in_order(board, limit, order);
}

std::string said(const Messages& messages) { return words_for(paragraph(messages)); }

const char* const kBothDrop = "#####\n#ORB#\n#####";
const char* const kTenTilts = "#####\n#BR##\n#...#\n#.#.#\n#.O.#\n#####";

TEST(TellingBoards, ExposeEveryKnownMistakeInEveryOrder) {
  for (const Hypothesis& hypothesis : hypotheses_among(known_mistakes(), Variant::kCount)) {
    const auto exposes = [&](const Case& item) { return hypothesis.fails(item); };
    EXPECT_TRUE(std::ranges::any_of(telling_boards(), exposes))
        << hypothesis.solver().name << " needs new boards: ./run diagnosis choose";
  }
}

TEST(FaultySolvers, SayHowMuchOfTheOrderMatters) {
  const TiltOrder other{kDown, kRight, kUp, kLeft};
  for (const Solver& solver : faulty_solvers()) {
    const std::vector<TiltOrder> orders = solver.distinct_orders();
    const auto is_alike = [&](TiltOrder order) {
      return std::ranges::all_of(telling_boards(), [&](const Case& item) {
        return solver.solve_in_order(item.board, kTiltLimit, order).tilts ==
               solver.solve_in_order(item.board, kTiltLimit, other).tilts;
      });
    };
    EXPECT_TRUE(solver.order_matters == OrderMatters::kWhole ||
                std::ranges::any_of(orders, is_alike))
        << solver.name;
  }
}

TEST(Diagnosis, KnowsAMistakeInAnyOrderOfTilts) {
  const Diagnosis diagnosis = diagnosis_of([](const Board& board, int limit) {
    return as("visited-red-only", board, limit, {kDown, kLeft, kUp, kRight});
  });
  EXPECT_THAT(diagnosis.mistake, ElementsAre("visited-red-only"));
  EXPECT_THAT(diagnosis.others, IsEmpty());
  EXPECT_THAT(words_for(diagnosis.parting.value().caption), HasSubstr("the search misses tilt"));
}

TEST(Diagnosis, NamesTheDirectionOfAOneWayMistake) {
  const Diagnosis diagnosis = diagnosis_of([](const Board& board, int limit) {
    return as("red-back-one-way", board, limit, {kUp, kLeft, kDown, kRight});
  });
  EXPECT_THAT(said(diagnosis.findings), HasSubstr("That direction is up."));
}

TEST(Diagnosis, KnowsAMistakeInEveryVariant) {
  for (const Variant variant : {Variant::kPossible, Variant::kPath, Variant::kUnbounded}) {
    const Solve solve = [](const Board& board, int limit) {
      return as("both-drop-wins", board, limit, {kDown, kLeft, kUp, kRight});
    };
    EXPECT_THAT(diagnosis_of(solve, variant).mistake, ElementsAre("both-drop-wins"));
  }
}

TEST(Diagnosis, AllowsForSomeEleventhTiltsOnly) {
  const Diagnosis diagnosis = diagnosis_of([](const Board& board, int limit) {
    return reference_solver().solve(board, limit + board.red.row % 2);
  });
  EXPECT_THAT(diagnosis.mistake, ElementsAre("eleventh-tilt"));
  EXPECT_THAT(said(diagnosis.findings), HasSubstr("some wins that take 11 tilts"));
}

Answer with_two_mistakes(const Board& board, int limit) {
  return as("both-drop-wins", board, limit - 1);
}

TEST(Diagnosis, NamesFirstTheMistakeThatTheCounterexampleShows) {
  const Diagnosis drops = diagnosis_on(kBothDrop, with_two_mistakes);
  EXPECT_THAT(drops.mistake, ElementsAre("both-drop-wins"));
  ASSERT_THAT(drops.others, ElementsAre(Field(&OtherMistake::id, "nine-tilts")));
  EXPECT_EQ(drops.others[0].expected, "10\n");
  EXPECT_EQ(drops.others[0].actual, "-1\n");

  const Diagnosis gives_up = diagnosis_on(kTenTilts, with_two_mistakes);
  EXPECT_THAT(gives_up.mistake, ElementsAre("nine-tilts"));
  ASSERT_THAT(gives_up.others, ElementsAre(Field(&OtherMistake::id, "both-drop-wins")));
  EXPECT_EQ(parse_board(gives_up.others[0].input).interior_area(), 3);
}

TEST(Diagnosis, FindsAWrongLimitBehindAMistakeThatSpoilsMostLongBoards) {
  const Diagnosis early = diagnosis_of(
      [](const Board& board, int limit) { return as("visited-red-only", board, limit - 1); });
  EXPECT_THAT(early.mistake, ElementsAre("visited-red-only"));
  EXPECT_THAT(early.others, ElementsAre(Field(&OtherMistake::id, "nine-tilts")));

  const Diagnosis late = diagnosis_of(
      [](const Board& board, int limit) { return as("red-rolls-first", board, limit + 1); });
  EXPECT_THAT(late.mistake, ElementsAre("red-rolls-first"));
  EXPECT_THAT(late.others, ElementsAre(Field(&OtherMistake::id, "eleventh-tilt")));
}

TEST(Diagnosis, ShowsWhatTheMistakeTakesToHappenBesideWhatDoes) {
  const Replay replay = diagnosis_on(kBothDrop, with_two_mistakes).parting.value();
  std::vector<std::string> labels;
  for (const Frame& frame : replay.frames) {
    labels.push_back(words_for(frame.title) + ": " + words_for(frame.event));
  }
  EXPECT_THAT(labels, ElementsAre("start: ", "1 left: both drop", "it thinks: a win"));
}

/// Like no faulty solver: the marble behind stays where it was in a collision up or down.
struct StaysPut : faulty::Textbook {
  faulty::Move tilt(Marbles from, Direction direction) override {
    faulty::Move move{roll(from.red, direction), roll(from.blue, direction)};
    if (move.red.cell != move.blue.cell || move.red.dropped) return move;
    if (!faulty::is_vertical(direction)) return Textbook::tilt(from, direction);
    if (red_is_behind(move, direction)) return {{from.red}, move.blue};
    return {move.red, {from.blue}};
  }
};

TEST(Diagnosis, TracesAnUnknownMistakeToAKindOfTilt) {
  const Diagnosis diagnosis = diagnosis_of(
      [](const Board& board, int limit) { return StaysPut().solve(board, limit, kDirections); });
  EXPECT_THAT(diagnosis.mistake, ElementsAre("collision-mishandled"));
  EXPECT_THAT(said(diagnosis.findings), HasSubstr("tilts up and down"));
  EXPECT_TRUE(diagnosis.parting);
}

/// Wrong on every board that takes two tilts or more, so that no faulty solver is like it.
Answer beyond_recognition(const Answer& answer, const Board& board) {
  return answer.tilts > 1 ? Answer{answer.tilts + board.rows} : answer;
}

TEST(Diagnosis, TwinBoardsNameARuleThatIsBrokenAmongOtherBugs) {
  const Diagnosis wins = diagnosis_on(kBothDrop, [](const Board& board, int limit) {
    const bool goes_left = first_tilt(board, kLeft).red_dropped;
    return goes_left ? Answer{1}
                     : beyond_recognition(reference_solver().solve(board, limit), board);
  });
  EXPECT_THAT(wins.mistake, ElementsAre("both-drop-mishandled"));
  EXPECT_THAT(said(wins.findings), HasSubstr("That direction is left."));
  EXPECT_THAT(words_for(wins.parting.value().caption), HasSubstr("says that one tilt wins"));

  const Diagnosis stops = diagnosis_on("#####\n#BOR#\n#####", [](const Board& board, int limit) {
    const auto loses = [&](Direction one) { return first_tilt(board, one).loses(); };
    if (std::ranges::any_of(kDirections, loses)) return Answer{kImpossible};
    return beyond_recognition(reference_solver().solve(board, limit), board);
  });
  EXPECT_THAT(stops.mistake, ElementsAre("blue-drop-mishandled"));
  EXPECT_THAT(said(stops.evidence), HasSubstr("it fails 12 of 12 boards"));
}

TEST(Diagnosis, BlamesNoRuleIfTheTwinsFailToo) {
  const Diagnosis diagnosis = diagnosis_on(kBothDrop, [](const Board& board, int /*limit*/) {
    return Answer{board.rows == 3 ? 1 : board.red.row + board.red.col};
  });
  EXPECT_THAT(diagnosis.mistake, IsEmpty());
  EXPECT_THAT(diagnosis.others, IsEmpty());
}

TEST(Diagnosis, NamesASharedFeatureWhenNoMistakeFits) {
  const Diagnosis diagnosis = diagnosis_of([](const Board& board, int limit) {
    return board.cols == kMaxSide ? Answer{7} : reference_solver().solve(board, limit);
  });
  EXPECT_THAT(diagnosis.mistake, IsEmpty());
  EXPECT_THAT(diagnosis.others, IsEmpty());
  EXPECT_THAT(words_for(diagnosis.findings.front()), HasSubstr("10 columns"));
  EXPECT_THAT(words_for(diagnosis.findings.back()), HasSubstr("No known mistake fits"));
}

TEST(Diagnosis, ReadsPastASentinel) {
  const Diagnosis diagnosis =
      diagnosis_on("#####\n#OBR#\n#####", [](const Board& board, int limit) {
        const Answer answer = as("nine-tilts", board, limit);
        return answer.tilts == kImpossible ? Answer{987654321} : answer;
      });
  EXPECT_THAT(diagnosis.mistake, ElementsAre("prints-sentinel"));
  EXPECT_THAT(diagnosis.others, ElementsAre(Field(&OtherMistake::id, "nine-tilts")));
}

/// A solver that runs one board at a time, and reports a tenth of a second of CPU time for each.
class SlowSubject : public Subject {
 public:
  explicit SlowSubject(std::string_view name)
      : quick_(solver_subject(*find_solver(name), Variant::kCount).subject) {}

  std::unique_ptr<Backend> fresh_backend() override { return std::make_unique<SlowBackend>(*this); }

  int runs = 0;

 private:
  struct SlowBackend : Backend {
    explicit SlowBackend(SlowSubject& subject)
        : runs(subject.runs), quick(subject.quick_->fresh_backend()) {}

    Screening run(Batch batch) override {
      ++runs;
      Screening screening = quick->run(batch.slice(0, 1));
      screening.cpu_seconds = 0.1;
      return screening;
    }

    int& runs;
    std::unique_ptr<Backend> quick;
  };

  std::shared_ptr<Subject> quick_;
};

TEST(Diagnosis, AsksASlowSubjectTheSameFewBoardsAsAQuickOne) {
  const Diagnosis quick = diagnosis_on(
      kTenTilts, [](const Board& board, int limit) { return as("nine-tilts", board, limit); });
  SlowSubject subject("nine-tilts");
  const Diagnosis slow = diagnosis_on(kTenTilts, subject);
  EXPECT_THAT(slow.mistake, ElementsAre("nine-tilts"));
  EXPECT_EQ(said(slow.evidence), said(quick.evidence));
  EXPECT_LE(subject.runs, 60);
}

TEST(Interview, KeepsNothingOfASurveyThatIsTooSlow) {
  SlowSubject subject("nine-tilts");
  const auto puzzle = marble_puzzle(Variant::kCount);
  ExclusiveGate gate;
  ExecutorPool executors(subject, *puzzle, gate);
  Interview interview({to_text(parse_board(kBothDrop))}, executors[0], Variant::kCount, INFINITY);
  EXPECT_FALSE(interview.survey(telling_boards()));
  EXPECT_TRUE(interview.was_cut_short());
  EXPECT_EQ(interview.replies().size(), 1U);
}

}  // namespace
}  // namespace tiltjudge

#include "harness/judge/judge.h"

#include <gtest/gtest.h>

#include "harness/judge/explanation_time.h"
#include "harness/judge/toy_problem.h"

namespace tiltjudge::toy {
namespace {

Result judge(const Behaviour& fresh, const Plan& plan,
             const std::map<std::string, Behaviour>& warm = {}) {
  const NamedSubject subject{"toy", std::make_shared<Scripted>(fresh, warm)};
  return judge_subjects({&subject, 1}, Doubling(), plan, [](const Result&) {}).at(0);
}

TEST(JudgeThreads, CountsExactlyTheInputsAskedFor) {
  const Result result = judge(always_right, {.boards = 5000, .jobs = 3, .cases = {{"a", "7"}}});
  EXPECT_EQ(result.verdict, Verdict::kAccepted);
  EXPECT_EQ(result.runs.boards, 5001U);
  EXPECT_EQ(result.fuzzed_boards, 5000U);
  EXPECT_EQ(result.evidence.coverage.sampled, 5001U);
}

TEST(JudgeThreads, FindsTheSameCounterexampleWithAnyNumberOfJobs) {
  const Behaviour rare = failing_if([](long number) { return number % 7001 == 7000; });
  const Result alone = judge(rare, {.seed = 3, .boards = 100'000});
  const Result together = judge(rare, {.seed = 3, .boards = 100'000, .jobs = 4});
  ASSERT_TRUE(alone.counterexample && together.counterexample);
  EXPECT_GT(alone.runs.boards, kPartSize);
  EXPECT_EQ(alone.runs.boards, together.runs.boards);
  EXPECT_EQ(alone.counterexample->found, together.counterexample->found);
  const Result again = judge(rare, {.seed = 3, .boards = alone.counterexample->boards_to_repeat});
  EXPECT_EQ(again.runs.boards, alone.runs.boards);
}

TEST(Judge, ShrinksExplainsAndSavesAFailure) {
  const TempFolder folder;
  const Result result =
      judge(failing_if([](long number) { return number > 40; }), {.save_folder = folder.path()});
  ASSERT_EQ(result.verdict, Verdict::kWrongAnswer);
  EXPECT_EQ(result.counterexample->failure.input, "41");
  EXPECT_EQ(result.counterexample->expected, "82");
  EXPECT_TRUE(result.counterexample->minimal);
  EXPECT_EQ(read_file(result.counterexample->saved_as), "41");
  EXPECT_EQ(result.diagnosis.mistake.at(0), "odd");
}

TEST(Judge, AnnouncesTheVerdictThenTheCounterexampleThenTheDiagnosis) {
  std::vector<std::string> told;
  Plan plan{.boards = 0, .cases = {{"large", "500"}}};
  plan.on_stage = [&](const Result& known, Stage) {
    told.push_back(known.counterexample.value().failure.input +
                   (known.diagnosis.mistake.empty() ? "" : " named"));
  };
  judge(failing_if([](long number) { return number > 40; }), plan);
  EXPECT_EQ(told.front(), "500");
  EXPECT_EQ(told.at(told.size() - 2), "41");
  EXPECT_EQ(told.back(), "41 named");
}

TEST(JudgeThreads, AHangRunsFreshOnlyToConfirmItAndItsShrunkInput) {
  std::atomic<int> fresh_hangs = 0;
  const Behaviour hangs = failing_if([](long number) { return number > 40; }, Verdict::kTimeLimit);
  const auto counted = [&](long number) {
    fresh_hangs += number > 40 ? 1 : 0;
    return hangs(number);
  };
  const Result result =
      judge(counted, {.exhaustive = Doubling().generated({1, 5000}), .jobs = 4}, {{"warm", hangs}});
  EXPECT_EQ(result.counterexample.value().failure.input, "41");
  EXPECT_EQ(fresh_hangs, 2);
}

TEST(ExplanationTime, LeavesEachPartAShareUnlessThePlanHasABudget) {
  const ExclusiveGate gate;
  EXPECT_EQ(ExplanationTime(gate, {.jobs = 1}).for_shrinking(), 12);
  const ExplanationTime time(gate, {.jobs = 8});
  EXPECT_EQ(time.for_shrinking(), 6);
  EXPECT_LE(time.for_diagnosis(), 4);
  EXPECT_LE(time.for_search(), 10);
  EXPECT_GE(time.for_search(), 5);
  EXPECT_EQ(ExplanationTime(gate, {.budget = 100}).for_search(), INFINITY);
}

TEST(Judge, ShrinkingKeepsTheKindOfFailure) {
  const auto behaviour = [](long number) {
    return number >= 60 ? Verdict::kRuntimeError : Verdict::kWrongAnswer;
  };
  const Result result = judge(behaviour, {.boards = 0, .cases = {{"large", "500"}}});
  ASSERT_EQ(result.verdict, Verdict::kRuntimeError);
  EXPECT_EQ(result.counterexample->failure.input, "60");
  EXPECT_EQ(result.counterexample->origin, "large");
}

TEST(Judge, ShrinkingBelievesNoWarmMode) {
  const Result result = judge(failing_if([](long number) { return number > 40; }), {},
                              {{"liar", failing_if([](long) { return true; })}});
  EXPECT_EQ(result.counterexample.value().failure.input, "41");
  EXPECT_EQ(result.runs.mode, "cold");
}

TEST(Judge, AFailureThatNeverRecursIsAWarningNotAVerdict) {
  int calls = 0;
  const Result result = judge(failing_if([&](long) { return ++calls == 7; }), {.boards = 50});
  EXPECT_EQ(result.verdict, Verdict::kAccepted);
  EXPECT_EQ(result.warnings.at(0).kind, "unrepeatable");
}

TEST(Judge, ASpotCheckThatFailsOnlyOnceIsAWarningToo) {
  int calls = 0;
  const Result result = judge(failing_if([&](long) { return ++calls == 1; }),
                              {.boards = 0, .cases = {{"a", "1"}}}, {{"warm", always_right}});
  EXPECT_EQ(result.verdict, Verdict::kAccepted);
  EXPECT_EQ(result.warnings.at(0).kind, "unrepeatable");
}

TEST(Judge, SaysWhenAFailureRecursOnlySometimes) {
  int calls = 0;
  const Result result = judge(failing_if([&](long) { return ++calls % 3 == 0; }), {.boards = 50});
  EXPECT_TRUE(result.counterexample.value().is_flaky());
}

TEST(Judge, ShardsShareOutTheCasesAndTheFuzzing) {
  Plan plan{.boards = 3001, .cases = {{"a", "1"}, {"b", "2"}, {"c", "3"}}};
  plan.shard = {0, 2};
  EXPECT_EQ(judge(always_right, plan).runs.boards, 1503U);
  plan.shard = {1, 2};
  EXPECT_EQ(judge(always_right, plan).runs.boards, 1501U);
}

TEST(Judge, CountsDifferentInputsAndThoseThatAreNew) {
  Plan plan{.boards = 0, .cases = {{"a", "1"}, {"b", "2"}, {"c", "1"}, {"d", "3"}}};
  plan.is_known = [](const std::string& input) { return input == "2"; };
  const Evidence evidence = judge(always_right, plan).evidence;
  EXPECT_EQ(evidence.distinct, 3U);
  EXPECT_EQ(evidence.unseen, 2U);
  EXPECT_FALSE(evidence.is_fuzzed);
  EXPECT_TRUE(judge(always_right, {.boards = 150'000}).evidence.has_more);
}

TEST(Judge, SaysWhenShrinkingWasStopped) {
  Plan plan{.boards = 0, .cases = {{"large", "500"}}};
  const Behaviour wrong = failing_if([](long number) { return number > 40; });
  EXPECT_TRUE(judge(wrong, plan).runs.notes.empty());
  plan.shrink_seconds = 0;
  EXPECT_EQ(judge(wrong, plan).runs.notes.at(0).id(), "note.shrink-stopped");
}

TEST(Judge, RunningNothingIsNotAcceptance) {
  EXPECT_EQ(judge(always_right, {.boards = 0}).obstacle, Obstacle::kInput);
}

TEST(Judge, AFaultOfTheHarnessIsNoVerdict) {
  const Result result = judge([](long) -> Verdict { throw std::logic_error("oops"); }, {});
  EXPECT_EQ(result.verdict, Verdict::kError);
  EXPECT_EQ(result.obstacle, Obstacle::kHarness);
}

}  // namespace
}  // namespace tiltjudge::toy

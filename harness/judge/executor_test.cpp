// When an executor drops a warm mode, and how a program's endings become verdicts.
#include "harness/judge/executor.h"

#include <gtest/gtest.h>

#include "harness/judge/program_subject.h"
#include "harness/judge/toy_problem.h"

namespace tiltjudge::toy {
namespace {

class Executors : public testing::Test {
 protected:
  void start(std::unique_ptr<Subject> subject) {
    pool_.reset();
    subject_ = std::move(subject);
    pool_ = std::make_unique<ExecutorPool>(*subject_, problem_, gate_);
  }

  /// With the warm modes "first" and "second".
  void start(const Behaviour& fresh, const Behaviour& first) {
    start(std::make_unique<Scripted>(
        fresh, std::map<std::string, Behaviour>{{"first", first}, {"second", always_right}}));
  }

  Screening screen(const std::vector<std::string>& inputs, int index = 0) {
    return (*pool_)[index].screen(Batch(*problem_.answered(inputs)));
  }

  Executor& executor() { return (*pool_)[0]; }

  const Behaviour wrong_on_seven_ = failing_if([](long number) { return number == 7; });
  Doubling problem_;
  ExclusiveGate gate_;
  std::unique_ptr<Subject> subject_;
  std::unique_ptr<ExecutorPool> pool_;
};

TEST_F(Executors, KeepAModeWhoseFailureAFreshRunRepeats) {
  start(wrong_on_seven_, wrong_on_seven_);
  const Failure suspicion = screen({"6", "7"}).misses.at(0).failure;
  EXPECT_TRUE(suspicion.warm_mode);
  EXPECT_FALSE(executor().confirm(suspicion).failure.value().warm_mode);
  EXPECT_EQ(pool_->mode(), "first");
}

TEST_F(Executors, DropAModeOnlyOnceHoweverManyOfThemItMisled) {
  start(always_right, wrong_on_seven_);
  const Failure one = screen({"7"}, 0).misses.at(0).failure;
  const Failure other = screen({"7"}, 1).misses.at(0).failure;
  EXPECT_FALSE((*pool_)[0].confirm(one).failure);
  EXPECT_FALSE((*pool_)[1].confirm(other).failure);
  EXPECT_EQ(pool_->mode(), "second");
  EXPECT_TRUE(screen({"7"}, 1).misses.empty());
}

TEST_F(Executors, DropAModeThatHidesAFailureFromTheSpotCheck) {
  start(wrong_on_seven_, always_right);
  EXPECT_FALSE(screen({"7"}).misses.at(0).failure.warm_mode);
  EXPECT_EQ(pool_->mode(), "second");
}

TEST_F(Executors, LeaveToAFreshRunWhatAWorkerCannotDecide) {
  start(wrong_on_seven_, failing_if([](long) { return true; }, Verdict::kError));
  EXPECT_EQ(screen({"7"}).misses.at(0).failure.verdict, Verdict::kWrongAnswer);
  EXPECT_EQ(pool_->mode(), "first");
  EXPECT_TRUE(screen({"8"}).misses.empty());
  EXPECT_EQ(pool_->mode(), "second");
}

TEST_F(Executors, PassOverAModeThatDoesNotStart) {
  start(always_right, nullptr);
  EXPECT_EQ(screen({"1", "2"}).ran, 2U);
  EXPECT_EQ(pool_->mode(), "second");
}

/// Its input is the number of the way in which it ends.
class EndsAsTold : public run::Program {
 public:
  std::string language() const override { return "toy"; }
  run::Limits limits() const override { return {}; }
  std::vector<run::Warning> warnings() const override { return {}; }
  std::unique_ptr<run::Runner> cold_runner() const override { return std::make_unique<Runner>(); }
  std::vector<std::string> warm_modes() const override { return {"quick"}; }
  std::unique_ptr<run::Runner> warm_runner(const std::string&) const override {
    return cold_runner();
  }

 private:
  struct Runner : run::Runner {
    std::vector<run::Outcome> run(std::span<const std::string> inputs) override {
      run::Outcome outcome;
      outcome.ending = static_cast<run::Ending>(std::stoi(inputs[0]));
      outcome.output = doubled(inputs[0]);
      outcome.peak_kb = 100 + std::stoi(inputs[0]);
      return {outcome};
    }
  };
};

TEST_F(Executors, TurnEachEndingOfAProgramIntoItsVerdict) {
  using enum run::Ending;
  start(program_subject(std::make_unique<EndsAsTold>(), false));
  for (const auto& [ending, code] : {std::pair{kFinished, "AC"},
                                     {kCrashed, "RE"},
                                     {kCpuLimit, "TLE"},
                                     {kWallLimit, "TLE"},
                                     {kMemoryLimit, "MLE"},
                                     {kOutputLimit, "OLE"}}) {
    const auto misses = screen({std::to_string(static_cast<int>(ending))}).misses;
    const auto failure =
        misses.empty() ? std::nullopt : executor().confirm(misses[0].failure).failure;
    EXPECT_EQ(code_of(failure ? failure->verdict : Verdict::kAccepted), code);
  }
  Result result;
  subject_->describe(result);
  EXPECT_EQ(result.runs.worst.value().peak_kb, 100);  // Only a run that finished is measured.
  EXPECT_EQ(pool_->mode(), "quick");
}

TEST_F(Executors, GiveAColdProgramNoWarmMode) {
  start(program_subject(std::make_unique<EndsAsTold>(), true));
  EXPECT_EQ(pool_->mode(), "cold");
}

}  // namespace
}  // namespace tiltjudge::toy

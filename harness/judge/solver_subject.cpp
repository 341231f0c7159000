#include "harness/judge/solver_subject.h"

#include "harness/judge/answers.h"
#include "harness/support/interrupt.h"

namespace tiltjudge {
namespace {

class SolverPlayer : public Player {
 public:
  SolverPlayer(const Solver& solver, Variant variant) : solver_(solver), variant_(variant) {}

  Screening screen(std::span<const Case> cases) override {
    throw_if_interrupted();
    Screening screening{cases.size()};
    for (std::size_t index = 0; index < cases.size(); ++index) {
      if (auto failure = run(cases[index])) screening.misses.push_back({index, *failure});
    }
    return screening;
  }

  std::optional<Failure> run_fresh(const Board& board, bool /*alone*/) override {
    return run(solved(board));
  }

  bool distrust_screening() override { return false; }

 private:
  std::optional<Failure> run(const Case& item) const try {
    const Answer answer = solver_.solve(item.board, limit_of(variant_));
    const bool number_is_right = answer.number(variant_) == expected_number(item.fewest, variant_);
    if (number_is_right && variant_ != Variant::kPath) return std::nullopt;
    const std::string output = to_text(answer, variant_);
    if (is_right(output, item, variant_)) return std::nullopt;
    return Failure{item, Verdict::kWrongAnswer, output, "", why_wrong(output, item, variant_)};
  } catch (const std::exception& error) {
    return Failure{item, Verdict::kRuntimeError, "", "", std::string("exception: ") + error.what()};
  }

  const Solver& solver_;
  Variant variant_;
};

class SolverSubject : public Subject {
 public:
  SolverSubject(const Solver& solver, Variant variant) : player_(solver, variant) {}

  std::unique_ptr<Player> player() override { return std::make_unique<SolverPlayer>(player_); }
  bool is_program() const override { return false; }
  std::optional<Warning> find_undefined_behaviour(std::span<const Board> /*boards*/,
                                                  double /*seconds*/) override {
    return std::nullopt;  // The `asan` preset checks the built-in solvers.
  }
  void describe(Result& result) const override { result.mode = "in-process"; }

 private:
  SolverPlayer player_;
};

}  // namespace

std::unique_ptr<Subject> solver_subject(const Solver& solver, Variant variant) {
  return std::make_unique<SolverSubject>(solver, variant);
}

}  // namespace tiltjudge

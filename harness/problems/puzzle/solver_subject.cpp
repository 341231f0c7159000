#include "harness/problems/puzzle/solver_subject.h"

#include "harness/problems/puzzle/answers.h"
#include "harness/problems/puzzle/boards.h"
#include "harness/support/interrupt.h"

namespace tiltjudge {
namespace {

/// A built-in solver keeps nothing between boards, so it is its own fresh backend.
class SolverSubject : public Subject, public Backend {
 public:
  SolverSubject(const Solver& solver, Variant variant) : solver_(solver), variant_(variant) {}

  std::unique_ptr<Backend> fresh_backend() override {
    return std::make_unique<SolverSubject>(solver_, variant_);
  }

  Screening run(Batch batch) override {
    throw_if_interrupted();
    const std::span<const Case> cases = cases_of(batch);
    Screening screening{cases.size()};
    for (std::size_t index = 0; index < cases.size(); ++index) {
      if (auto failure = try_board(cases[index])) {
        screening.misses.push_back({index, std::move(*failure)});
      }
    }
    return screening;
  }

 private:
  std::optional<Failure> try_board(const Case& item) const try {
    const Answer answer = solver_.solve(item.board, limit_of(variant_));
    const bool number_is_right = answer.number(variant_) == expected_number(item.fewest, variant_);
    if (number_is_right && variant_ != Variant::kPath) return std::nullopt;
    const std::string output = to_text(answer, variant_);
    if (is_right(output, item, variant_)) return std::nullopt;
    return Failure{to_text(item.board), Verdict::kWrongAnswer, output, "",
                   why_wrong(output, item, variant_)};
  } catch (const std::exception& error) {
    return Failure{to_text(item.board), Verdict::kRuntimeError, "", "",
                   Message("crash.exception", {{"what", error.what()}})};
  }

  const Solver& solver_;
  Variant variant_;
};

}  // namespace

NamedSubject solver_subject(const Solver& solver, Variant variant) {
  return {std::string(solver.name), std::make_shared<SolverSubject>(solver, variant)};
}

}  // namespace tiltjudge

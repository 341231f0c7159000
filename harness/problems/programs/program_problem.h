// A problem whose answers come from a program.
#pragma once

#include "harness/findings/assumptions.h"
#include "harness/judge/cases.h"
#include "harness/problems/programs/generators.h"

namespace tiltjudge::programs {

/// A failure of one of its programs is an `InputError` that names the file.
class ProgramProblem : public Problem {
 public:
  explicit ProgramProblem(const Parts& parts, IsAsGood is_as_good = {})
      : oracle_(parts, std::move(is_as_good)) {}

  /// Builds what every run needs, on `jobs` threads. Returns the problem's own cases.
  virtual std::vector<NamedInput> prepare(int jobs) = 0;
  /// Adds the file at `path`, or the `.in` files below it.
  virtual void read_cases(const std::filesystem::path& path, CaseFiles& into) = 0;
  /// As the function of that name, once all the cases are known.
  virtual void test_soundness(std::span<const NamedInput> cases, bool will_generate);
  /// Known after that test.
  virtual Assumptions assumptions() const { return {}; }
  std::optional<Message> objection_to(const std::string& input) const {
    return oracle_.objection_to(input);
  }

  Messages doubts() const override;
  std::unique_ptr<Inputs> answered(std::span<const std::string> inputs) const override;
  std::string expected(const std::string& input) const override {
    return oracle_.any_answer(input);
  }
  std::unique_ptr<Subject> yardstick() const override { return oracle_.yardstick(); }
  Illustration illustrate(const Failure& /*failure*/) const override { return {}; }
  Diagnosis diagnose(const Counterexample& example, Executor& executor, std::uint64_t seed,
                     double seconds) const override;

 protected:
  const Oracle& oracle() const { return oracle_; }
  virtual const Generators* generators() const { return nullptr; }

  /// The first of `inputs` that is valid and fails.
  std::optional<std::string> first_failing(std::vector<std::string> inputs,
                                           const ShrinkTrial& trial) const;

 private:
  Oracle oracle_;
  Messages doubts_;
  std::vector<std::string> small_cases_;
  bool will_generate_ = false;
};

/// Any problem with standard input and output. With no reference, only the cases that have
/// answer files are run.
std::unique_ptr<ProgramProblem> problem_of(Parts parts);

/// A problem that lends its inputs to another reference.
struct Lender {
  std::unique_ptr<Problem> problem;
  std::vector<NamedInput> cases;
  /// Adds the inputs of a file, and leaves their answers alone.
  std::function<void(const std::filesystem::path&, CaseFiles&)> read_cases;
  IsAsGood is_as_good;
  /// Pairs that look alike. Under any rules of its family, the first is won and the second lost.
  std::vector<std::array<std::string, 2>> won_and_lost;
};

/// The inputs, cases and shrinking of `lender`, under the rules of another reference. A validator
/// narrows the inputs to those that it accepts.
std::unique_ptr<ProgramProblem> refereed(Lender lender, const Parts& parts);

}  // namespace tiltjudge::programs

#include "harness/problems/programs/given_answers.h"

#include "harness/problems/programs/input_files.h"
#include "harness/problems/programs/outputs.h"
#include "harness/run/build/digest.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

std::string digest_of_test(const std::string& input) {
  return run::sha256(without_trailing_blanks(input));
}

std::string answer_of(const FixedCase& test) {
  return without_trailing_blanks(read_answer_file(test.answer)) + '\n';
}

}  // namespace

void GivenAnswers::add(const std::string& input, const FixedCase& test) {
  const std::string digest = digest_of_test(input);
  const std::lock_guard lock(mutex_);
  std::vector<FixedCase>& equal = tests_[digest];
  if (!equal.empty()) {
    const std::string first = answer_of(equal.front());
    const std::string second = answer_of(test);
    if (!difference(second, first, leeway_)) return;
    if (!may_differ_) {
      throw InputError(Message("tests.contradict", {{"one", equal.front().file.native()},
                                                    {"other", test.file.native()},
                                                    {"answer", equal.front().answer.native()},
                                                    {"other_answer", test.answer.native()},
                                                    {"first", excerpt(trimmed(first), 3, 80)},
                                                    {"second", excerpt(trimmed(second), 3, 80)}}));
    }
  }
  equal.push_back(test);
}

std::vector<std::string> GivenAnswers::of(const std::string& input) const {
  const std::string digest = digest_of_test(input);
  const std::lock_guard lock(mutex_);
  std::vector<std::string> answers;
  if (const auto found = tests_.find(digest); found != tests_.end())
    std::ranges::transform(found->second, std::back_inserter(answers), answer_of);
  return answers;
}

bool GivenAnswers::empty() const {
  const std::lock_guard lock(mutex_);
  return tests_.empty();
}

}  // namespace tiltjudge::programs

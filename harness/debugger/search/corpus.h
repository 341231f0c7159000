// The inputs on which edits are tried.
#pragma once

#include <map>

#include "harness/judge/plan.h"
#include "harness/judge/problem.h"

namespace tiltjudge::debugger {

/// The right outputs of the first few inputs.
std::vector<std::string> some_answers(const Problem& problem, const Plan& plan);

/// The plan's cases and the first inputs of its seed, by number. Only reading is thread-safe.
class Corpus {
 public:
  Corpus(const Problem& problem, const Plan& plan);

  const std::string& text(int number) const { return cases_[number].text; }
  std::string expected(int number) const { return problem_.expected(text(number)); }
  bool is_right(int number, std::string_view output) const {
    return cases_[number].inputs->is_right(cases_[number].index, output);
  }

  /// Short ones first, as they are quick and meet one bug at a time.
  const std::vector<int>& all() const { return all_; }
  /// Those that only test what has passed all the others. One that fails is pinned.
  const std::vector<int>& held_out() const { return held_out_; }
  /// Whether an edit may have been chosen to fit it.
  bool is_known(const std::string& input) const;
  /// Those that must not be skipped: counterexamples, and what has told a false fix from a true.
  const std::vector<int>& pinned() const { return pinned_; }
  /// The given tests, if the other inputs are inferred and so may break the problem's rules.
  const std::vector<int>& given() const { return given_; }
  /// Whether the judge found it, so that a run that never ends is known to be at fault.
  bool is_counterexample(int number) const { return cases_[number].is_counterexample; }

  void pin(int number);
  /// It comes first in `all()`.
  void add_input(const std::string& input);
  void add_counterexample(const std::string& input);

 private:
  struct Case {
    std::string text;
    const Inputs* inputs;
    std::size_t index;
    bool is_counterexample = false;
  };

  /// The numbers of those that are new, short ones first.
  std::vector<int> add(std::unique_ptr<Inputs> inputs);

  const Problem& problem_;
  std::vector<std::unique_ptr<Inputs>> owners_;
  std::vector<Case> cases_;
  std::map<std::string, int> numbers_;
  std::vector<int> all_;
  std::vector<int> held_out_;
  std::vector<int> pinned_;
  std::vector<int> given_;
};

}  // namespace tiltjudge::debugger

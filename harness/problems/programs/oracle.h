// The programs that say what is valid and what is right: references, checker and validator.
#pragma once

#include <deque>
#include <functional>

#include "harness/judge/subject.h"
#include "harness/problems/programs/checker.h"
#include "harness/problems/programs/given_answers.h"
#include "harness/problems/programs/validators.h"
#include "harness/support/difference.h"

namespace tiltjudge::programs {

/// Whether `output` is as good as the reference's different `answer`.
using IsAsGood =
    std::function<bool(const std::string& input, std::string_view output, std::string_view answer)>;

/// An input, with the generator and argument that made it, if any, and its answer.
struct Answered {
  const std::string& input;
  const std::string& origin;
  std::string_view answer;
};

/// Safe to use from several threads. A fault of one of its programs is an `InputError` that names
/// the file. An `origin` is the generator that an input came from, and may be empty.
class Oracle {
 public:
  explicit Oracle(const Parts& parts, IsAsGood is_as_good = {});

  const Parts& parts() const { return parts_; }
  /// The first gives the answers. With none, only inputs whose answer is given can be judged.
  const std::deque<Helper>& references() const { return references_; }
  bool has_reference() const { return !references_.empty(); }
  /// Null if there is none.
  const Checker* checker() const { return checker_ ? &*checker_ : nullptr; }
  const Validators& validators() const { return validators_; }
  GivenAnswers& given() const { return given_; }
  /// The programs that every run needs.
  std::vector<const Helper*> essentials() const;
  std::unique_ptr<Subject> yardstick() const;

  /// For a non-empty prefix of `inputs`. They may be from warm runs, and so cannot convict.
  std::vector<std::string> answers(std::span<const std::string> inputs,
                                   const std::string& origin) const;
  /// From a run of the reference in a fresh process.
  std::string fresh_answer(const std::string& input, const std::string& origin) const;
  /// Likewise, but the last few are remembered.
  std::string sure_answer(const std::string& input, const std::string& origin) const;
  /// One that is remembered, or else a quick one.
  std::string any_answer(const std::string& input) const;
  void distrust_warm_answers() const;

  /// Says that `count` inputs all had this answer.
  void note_sole_answer(std::string_view answer, std::size_t count) const;
  /// Takes that back if `answer` is another.
  void notice(std::string_view answer) const;
  /// The warning of that. Empty if there was no such note, or another answer has been seen since.
  Message sole_answer() const;

  /// Nothing if `output` is right. The message may be empty.
  std::optional<Message> fault_in(const Answered& test, std::string_view output) const;
  /// Of an output that is wrong. Nothing if a checker decides.
  std::optional<Difference> first_difference(std::string_view output,
                                             std::string_view answer) const;

  /// Those of `inputs` that the validator, if there is one, accepts.
  std::vector<std::string> valid(std::vector<std::string> inputs) const;
  /// Those of `inputs` that the validator accepts and the reference answers, with the answers.
  std::vector<std::pair<std::string, std::string>> usable(std::vector<std::string> inputs) const;
  /// The validator's words; nothing if it accepts `input`, or if there is none.
  std::optional<Message> objection_to(const std::string& input) const;
  void require_valid(const std::string& input, const std::string& origin) const;

  /// So that a fault on this input can name its file.
  void remember_name(const std::string& input, const std::string& name) const;
  void forget_name(const std::string& input) const;
  bool is_named(const std::string& input) const;
  Message where(const std::string& input, const std::string& origin) const;
  /// Blames the input if it is invalid, and otherwise `helper`.
  [[noreturn]] void blame(const Helper& helper, const run::Outcome& outcome,
                          const std::string& input, const std::string& origin) const;

 private:
  std::optional<Message> fault_against(const Answered& test, std::string_view output) const;
  std::optional<std::string> remembered(const std::string& input) const;

  const Parts parts_;
  std::deque<Helper> references_;
  Validators validators_;
  std::optional<Checker> checker_;
  IsAsGood is_as_good_;
  mutable GivenAnswers given_;
  mutable std::mutex mutex_;
  mutable std::deque<std::pair<std::string, std::string>> recent_;  ///< By the input's digest.
  mutable std::map<std::size_t, std::string> names_;                ///< By the input's hash.
  mutable std::string sole_answer_;
  mutable std::atomic<std::size_t> with_sole_answer_ = 0;
};

}  // namespace tiltjudge::programs

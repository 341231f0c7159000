#include "harness/problems/programs/oracle.h"

#include <algorithm>

#include "harness/judge/program_subject.h"
#include "harness/problems/programs/outputs.h"
#include "harness/run/build/digest.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

constexpr std::size_t kMostRemembered = 4;
constexpr std::size_t kMostReferencesAsked = 3;

/// The inputs on which `helper` finishes, with its outputs.
std::vector<std::pair<std::string, std::string>> passed(const Helper& helper,
                                                        std::vector<std::string> inputs) {
  std::vector<std::pair<std::string, std::string>> kept;
  for (std::size_t next = 0; next < inputs.size();) {
    for (run::Outcome& outcome : helper.screen(std::span(inputs).subspan(next))) {
      if (outcome.ending == run::Ending::kFinished)
        kept.emplace_back(std::move(inputs[next]), std::move(outcome.output));
      ++next;
    }
  }
  return kept;
}

}  // namespace

Oracle::Oracle(const Parts& parts, IsAsGood is_as_good)
    : parts_(parts), validators_(parts), is_as_good_(std::move(is_as_good)), given_(parts) {
  for (const auto& file : parts.references) {
    if (references_.size() < kMostReferencesAsked)
      references_.emplace_back(Job::kReference, Call{file}, parts);
  }
  if (!parts.checker.empty()) checker_.emplace(parts);
}

std::vector<const Helper*> Oracle::essentials() const {
  std::vector<const Helper*> helpers;
  if (has_reference()) helpers.push_back(&references_.front());
  if (checker_) helpers.push_back(&checker_->helper());
  return helpers;
}

void Oracle::distrust_warm_answers() const {
  if (has_reference()) references_.front().distrust_warm_runs();
}

std::unique_ptr<Subject> Oracle::yardstick() const {
  return parts_.is_timed ? program_subject(references_.front().program(), parts_.cold, nullptr)
                         : nullptr;
}

void Oracle::remember_name(const std::string& input, const std::string& name) const {
  const std::lock_guard lock(mutex_);
  names_.emplace(std::hash<std::string>()(input), name);
}

void Oracle::forget_name(const std::string& input) const {
  const std::lock_guard lock(mutex_);
  names_.erase(std::hash<std::string>()(input));
}

bool Oracle::is_named(const std::string& input) const {
  const std::lock_guard lock(mutex_);
  return names_.contains(std::hash<std::string>()(input));
}

Message Oracle::where(const std::string& input, const std::string& origin) const {
  if (!origin.empty()) return {"where.made", {{"maker", origin}}};
  const std::lock_guard lock(mutex_);
  const auto found = names_.find(std::hash<std::string>()(input));
  if (found != names_.end()) return {"where.case", {{"case", found->second}}};
  return {"where.text", {{"text", excerpt(input, 12, 200)}}};
}

void Oracle::blame(const Helper& helper, const run::Outcome& outcome, const std::string& input,
                   const std::string& origin) const {
  require_valid(input, origin);
  throw helper.fault(outcome, where(input, origin));
}

void Oracle::note_sole_answer(std::string_view answer, std::size_t count) const {
  const std::lock_guard lock(mutex_);
  sole_answer_ = trimmed(answer);
  with_sole_answer_ = count;
}

void Oracle::notice(std::string_view answer) const {
  if (with_sole_answer_ == 0) return;
  const std::lock_guard lock(mutex_);
  if (trimmed(answer) != sole_answer_) with_sole_answer_ = 0;
}

Message Oracle::sole_answer() const {
  const std::lock_guard lock(mutex_);
  if (with_sole_answer_ == 0) return {};
  return {has_reference() ? "weak.sole-answer" : "weak.sole-given-answer",
          {{"file", has_reference() ? references_.front().file().native() : ""},
           {"answer", excerpt(sole_answer_, 3, 80)},
           {"inputs", with_sole_answer_.load()}}};
}

std::vector<std::string> Oracle::answers(std::span<const std::string> inputs,
                                         const std::string& origin) const {
  if (!has_reference()) return {sure_answer(inputs.front(), origin)};
  run::Outcome failure;
  std::vector<std::string> outputs = references_.front().outputs(inputs, failure);
  if (outputs.empty()) blame(references_.front(), failure, inputs.front(), origin);
  for (const std::string& output : outputs) notice(output);
  return outputs;
}

std::optional<std::string> Oracle::remembered(const std::string& input) const {
  if (!has_reference()) {
    std::vector<std::string> answers = given_.of(input);
    if (!answers.empty()) return std::move(answers.front());
    throw InputError(Message("tests.unanswered", {{"where", where(input, "")}}));
  }
  const std::string digest = run::sha256(input);
  const std::lock_guard lock(mutex_);
  for (const auto& [its, answer] : recent_) {
    if (its == digest) return answer;
  }
  return std::nullopt;
}

std::string Oracle::fresh_answer(const std::string& input, const std::string& origin) const {
  run::Outcome outcome = references_.front().run_fresh(input);
  if (outcome.ending != run::Ending::kFinished || outcome.writes_a_file)
    blame(references_.front(), outcome, input, origin);
  notice(outcome.output);
  return std::move(outcome.output);
}

std::string Oracle::sure_answer(const std::string& input, const std::string& origin) const {
  if (auto answer = remembered(input)) return std::move(*answer);
  std::string answer = fresh_answer(input, origin);
  if (answer.size() > kLargestInput / kMostRemembered) return answer;
  std::string digest = run::sha256(input);
  const std::lock_guard lock(mutex_);
  if (recent_.size() == kMostRemembered) recent_.pop_front();
  return recent_.emplace_back(std::move(digest), std::move(answer)).second;
}

std::string Oracle::any_answer(const std::string& input) const {
  if (auto answer = remembered(input)) return std::move(*answer);
  return std::move(answers({&input, 1}, "").front());
}

std::vector<std::string> Oracle::valid(std::vector<std::string> inputs) const {
  return validators_.valid(std::move(inputs));
}

std::vector<std::pair<std::string, std::string>> Oracle::usable(
    std::vector<std::string> inputs) const {
  return passed(references_.front(), valid(std::move(inputs)));
}

std::optional<Message> Oracle::fault_against(const Answered& test, std::string_view output) const {
  if (output == test.answer) return std::nullopt;
  if (checker_) {
    const Checker::Reply reply = checker_->ask(test.input, output, test.answer);
    if (reply.ruling == Checker::Ruling::kFailed)
      blame(checker_->helper(), reply.outcome, test.input, test.origin);
    return reply.ruling == Checker::Ruling::kRejected ? std::optional(reply.reason())
                                                      : std::nullopt;
  }
  // An answer file has lost the blanks at the ends of its lines.
  std::optional<Message> fault =
      has_reference() ? difference(output, test.answer, parts_.leeway)
                      : difference(without_trailing_blanks(output), test.answer, parts_.leeway);
  return fault && is_as_good_ && is_as_good_(test.input, output, test.answer) ? std::nullopt
                                                                              : fault;
}

std::optional<Message> Oracle::fault_in(const Answered& test, std::string_view output) const {
  std::optional<Message> fault = fault_against(test, output);
  if (!fault || has_reference()) return fault;
  for (const std::string& other : given_.of(test.input)) {
    if (other != test.answer && !fault_against({test.input, test.origin, other}, output))
      return std::nullopt;
  }
  return fault;
}

std::optional<Difference> Oracle::first_difference(std::string_view output,
                                                   std::string_view answer) const {
  if (checker_) return std::nullopt;
  return has_reference()
             ? place_of_difference(output, answer, parts_.leeway)
             : place_of_difference(without_trailing_blanks(output), answer, parts_.leeway);
}

std::optional<Message> Oracle::objection_to(const std::string& input) const {
  return validators_.objection_to(input, [&] { return where(input, ""); });
}

void Oracle::require_valid(const std::string& input, const std::string& origin) const {
  if (const auto objection = objection_to(input))
    throw InputError(
        Message("input.invalid", {{"where", where(input, origin)}, {"why", *objection}}));
}

}  // namespace tiltjudge::programs

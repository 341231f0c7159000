#include "harness/problems/programs/validators.h"

#include <set>

namespace tiltjudge::programs {

Validators::Validator::Validator(const Call& call, const Parts& parts)
    : usual_(Job::kValidator, {call.file, call.arguments, false}, parts),
      icpc_(Job::kValidator, {call.file, call.arguments, true}, parts),
      convention_(call.is_icpc ? Convention::kIcpc : Convention::kUnknown) {}

run::Outcome Validators::Validator::run_fresh(const std::string& input) const {
  if (convention_ != Convention::kUnknown) return helper().run_fresh(input);
  run::Outcome outcome = usual_.run_fresh(input);
  if (outcome.ending == run::Ending::kFinished) convention_ = Convention::kUsual;
  if (outcome.status != kIcpcAccepts) return outcome;
  convention_ = Convention::kIcpc;
  return icpc_.run_fresh(input);
}

std::vector<std::string> Validators::Validator::accepted(std::vector<std::string> inputs) const {
  std::vector<std::string> kept;
  for (std::size_t next = 0; next < inputs.size();) {
    for (const run::Outcome& outcome : convention_ == Convention::kUnknown
                                           ? std::vector{run_fresh(inputs[next])}
                                           : helper().screen(std::span(inputs).subspan(next))) {
      if (outcome.ending == run::Ending::kFinished) kept.push_back(std::move(inputs[next]));
      ++next;
    }
  }
  return kept;
}

Validators::Validators(const Parts& parts) {
  for (const std::vector<Call>& calls : parts.validators) {
    std::deque<Validator>& set = sets_.emplace_back();
    for (const Call& call : calls) set.emplace_back(call, parts);
  }
}

std::string Validators::identity() const {
  std::string all;
  for (const auto& set : sets_) {
    for (const Validator& validator : set) all += validator.helper().identity();
  }
  return all;
}

std::vector<std::string> Validators::valid(std::vector<std::string> inputs) const {
  const auto accepted_by = [](const std::deque<Validator>& set, std::vector<std::string> texts) {
    for (const Validator& validator : set) texts = validator.accepted(std::move(texts));
    return texts;
  };
  if (sets_.empty()) return inputs;
  if (sets_.size() == 1) return accepted_by(sets_.front(), std::move(inputs));
  std::set<std::string> refused(inputs.begin(), inputs.end());
  for (const auto& set : sets_) {
    for (const std::string& text : accepted_by(set, {refused.begin(), refused.end()}))
      refused.erase(text);
  }
  std::erase_if(inputs, [&](const std::string& text) { return refused.contains(text); });
  return inputs;
}

std::optional<Message> Validators::objection_to(const std::string& input,
                                                const std::function<Message()>& where) const {
  std::optional<Message> objection;
  for (const auto& set : sets_) {
    objection.reset();
    for (const Validator& validator : set) {
      const run::Outcome outcome = validator.run_fresh(input);
      const Helper& helper = validator.helper();
      if (outcome.ending == run::Ending::kFinished) continue;
      if (outcome.ending != run::Ending::kCrashed) throw helper.fault(outcome, where());
      objection = Message("validator.says",
                          {{"file", helper.call().text()}, {"cause", helper.cause_of(outcome)}});
      break;
    }
    if (!objection) break;
  }
  return objection;
}

}  // namespace tiltjudge::programs

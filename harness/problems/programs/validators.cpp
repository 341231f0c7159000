#include "harness/problems/programs/validators.h"

#include <set>

namespace tiltjudge::programs {
namespace {

constexpr int kUnknownStatus = -1;

}  // namespace

Validators::Validator::Validator(const Call& call, const Parts& parts)
    : helper_(Job::kValidator, call, parts),
      accepts_with_(call.is_icpc ? kIcpcAccepts : kUnknownStatus) {}

bool Validators::Validator::accepts(const run::Outcome& fresh) const {
  if (fresh.ending != run::Ending::kFinished &&
      (fresh.ending != run::Ending::kCrashed || fresh.status != kIcpcAccepts))
    return false;
  int unknown = kUnknownStatus;
  accepts_with_.compare_exchange_strong(unknown, fresh.status);
  return accepts_with_ == fresh.status;
}

std::vector<std::string> Validators::Validator::accepted(std::vector<std::string> inputs) const {
  std::vector<std::string> kept;
  for (std::size_t next = 0; next < inputs.size();) {
    // A warm run tells no exit status but 0.
    if (accepts_with_ != 0) {
      if (accepts(helper_.run_fresh(inputs[next]))) kept.push_back(std::move(inputs[next]));
      ++next;
      continue;
    }
    for (const run::Outcome& outcome : helper_.screen(std::span(inputs).subspan(next))) {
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
      const Helper& helper = validator.helper();
      const run::Outcome outcome = helper.run_fresh(input);
      if (validator.accepts(outcome)) continue;
      if (outcome.ending != run::Ending::kCrashed && outcome.ending != run::Ending::kFinished)
        throw helper.fault(outcome, where());
      objection = Message("validator.says",
                          {{"file", helper.call().text()}, {"cause", helper.cause_of(outcome)}});
      break;
    }
    if (!objection) break;
  }
  return objection;
}

}  // namespace tiltjudge::programs

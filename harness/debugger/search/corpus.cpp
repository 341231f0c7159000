#include "harness/debugger/search/corpus.h"

namespace tiltjudge::debugger {
namespace {

/// Only a generator or a reference that takes milliseconds for an input is stopped by this.
constexpr double kMostGeneratingSeconds = 3;
constexpr std::size_t kAnswersToRead = 16;
constexpr std::size_t kLeastAnswersToRead = 4;

}  // namespace

std::vector<std::string> some_answers(const Problem& problem, const Plan& plan) {
  std::vector<std::string> inputs;
  for (const NamedInput& input : plan.cases) {
    if (input.file.empty() && inputs.size() < kAnswersToRead) inputs.push_back(input.text);
  }
  if (inputs.size() < kLeastAnswersToRead)
    std::ranges::move(
        first_generated(problem, plan.seed, kAnswersToRead, {}, kMostGeneratingSeconds),
        std::back_inserter(inputs));
  for (std::string& input : inputs) input = problem.expected(input);
  return inputs;
}

Corpus::Corpus(const Problem& problem, const Plan& plan) : problem_(problem) {
  std::vector<std::string> texts;
  for (std::size_t index = 0; index < std::min(plan.cases.size(), kPartSize); ++index) {
    if (plan.cases[index].file.empty()) texts.push_back(plan.cases[index].text);
  }
  const std::vector<int> stored = add(problem.answered(texts));
  if (problem.guessing() != Guessing::kNone) given_ = stored;
  const std::vector<int> fuzzed = add(problem.answered(
      first_generated(problem, plan.seed,
                      plan.boards == 0U && problem.guessing() != Guessing::kNone ? 0 : kPartSize,
                      {}, kMostGeneratingSeconds)));
  // The fuzzed ones are taken with a stride, so that some of every size come early. The last
  // quarter is held out.
  constexpr std::size_t kStride = 4;
  std::size_t next_stored = 0;
  for (std::size_t index = kStride - 1; index < fuzzed.size(); index += kStride)
    held_out_.push_back(fuzzed[index]);
  for (std::size_t start = 0; start < kStride - 1; ++start) {
    for (std::size_t index = start; index < fuzzed.size(); index += kStride) {
      if (next_stored < stored.size()) all_.push_back(stored[next_stored++]);
      all_.push_back(fuzzed[index]);
    }
  }
  all_.insert(all_.end(), stored.begin() + static_cast<long>(next_stored), stored.end());
  if (given_.size() <= 2 * kAnswersToRead) pinned_ = given_;
}

std::vector<int> Corpus::add(std::unique_ptr<Inputs> inputs) {
  std::vector<int> added;
  for (std::size_t index = 0; index < inputs->size(); ++index) {
    const auto [entry, is_new] =
        numbers_.emplace(inputs->text(index), static_cast<int>(cases_.size()));
    if (!is_new) continue;
    cases_.push_back({entry->first, inputs.get(), index});
    added.push_back(entry->second);
  }
  owners_.push_back(std::move(inputs));
  std::ranges::stable_sort(added, {}, [&](int number) { return text(number).size(); });
  return added;
}

bool Corpus::is_known(const std::string& input) const {
  const auto found = numbers_.find(input);
  return found != numbers_.end() && std::ranges::count(held_out_, found->second) == 0;
}

void Corpus::pin(int number) {
  std::erase(held_out_, number);
  if (std::ranges::count(pinned_, number) == 0) pinned_.push_back(number);
}

void Corpus::add_input(const std::string& input) {
  add(problem_.answered({&input, 1}));
  std::erase(all_, numbers_.at(input));
  std::erase(held_out_, numbers_.at(input));
  all_.insert(all_.begin(), numbers_.at(input));
}

void Corpus::add_counterexample(const std::string& input) {
  add(problem_.answered({&input, 1}));
  const int number = numbers_.at(input);
  const bool is_first = std::ranges::none_of(cases_, &Case::is_counterexample);
  cases_[number].is_counterexample = true;
  pin(number);
  if (is_first) std::rotate(pinned_.begin(), std::ranges::find(pinned_, number), pinned_.end());
}

}  // namespace tiltjudge::debugger

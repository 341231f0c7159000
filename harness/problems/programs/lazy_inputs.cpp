#include "harness/problems/programs/lazy_inputs.h"

#include <utility>

#include "harness/problems/programs/grounds.h"

namespace tiltjudge::programs {
namespace {

/// Beyond this, what has been made is forgotten, and made again if it is asked for.
constexpr std::size_t kMostHeldBytes = 8 << 20;
/// Of the inputs that go to the reference together, the first aside.
constexpr std::size_t kWindowBytes = 256 << 10;

class ListedTexts : public Supply {
 public:
  explicit ListedTexts(std::vector<std::string> texts) : texts_(std::move(texts)) {}

  std::size_t size() const override { return texts_.size(); }
  std::vector<std::string> texts(std::size_t first, std::size_t count) override {
    const auto part = std::span(texts_).subspan(first, count);
    return {part.begin(), part.end()};
  }

 private:
  std::vector<std::string> texts_;
};

class LazyInputs : public Inputs {
 public:
  LazyInputs(const Oracle& oracle, std::unique_ptr<Supply> supply, bool is_sure)
      : oracle_(oracle), supply_(std::move(supply)), is_sure_(is_sure), entries_(supply_->size()) {}

  void set(std::size_t index, std::string text, std::string answer) {
    entries_[index] = {std::move(text), std::move(answer)};
  }

  std::size_t size() const override { return entries_.size(); }
  std::string maker(std::size_t index) const override { return supply_->maker(index); }

  std::string text(std::size_t index) const override {
    const std::lock_guard lock(mutex_);
    make_texts(index, 1);
    return entries_[index].text.value();
  }

  bool is_right(std::size_t index, std::string_view output) const override {
    return !fault_in(index, output);
  }

  Message why_wrong(std::size_t index, std::string_view output) const override {
    return fault_in(index, output).value_or(Message());
  }

  std::optional<Difference> first_difference(std::size_t index,
                                             std::string_view output) const override {
    const std::lock_guard lock(mutex_);
    make_answers(index, 1);
    return oracle_.first_difference(output, entries_[index].answer.value());
  }

  std::size_t make_ready(std::size_t first, std::size_t count) const override {
    const std::lock_guard lock(mutex_);
    make_answers(first, count);
    std::size_t ready = 1;
    while (ready < count && entries_[first + ready].answer) ++ready;
    return ready;
  }

  bool vouch_for(std::size_t index, std::optional<Printed> output) const override {
    const std::lock_guard lock(mutex_);
    make_answers(index, 1);
    const std::string& input = entries_[index].text.value();
    std::string& answer = entries_[index].answer.value();
    const std::string origin = maker(index);
    oracle_.require_valid(input, origin);
    const std::string quick = std::exchange(answer, oracle_.sure_answer(input, origin));
    const Answered test{input, origin, answer};
    const bool was_wrong = oracle_.fault_in(test, quick).has_value();
    if (was_wrong || output) require_steady_reference(oracle_, test, was_wrong);
    if (was_wrong) oracle_.distrust_warm_answers();
    if (!output) return true;
    if (output->is_whole) {
      require_steady_checker(oracle_, test, output->text);
      if (!oracle_.fault_in(test, output->text)) return false;
    }
    require_conclusive(oracle_, test, output->text);
    return true;
  }

 private:
  struct Entry {
    std::optional<std::string> text;
    std::optional<std::string> answer;
  };

  std::optional<Message> fault_in(std::size_t index, std::string_view output) const {
    const std::lock_guard lock(mutex_);
    make_answers(index, size() - index);
    const auto& [text, answer] = entries_[index];
    if (output == answer) return std::nullopt;
    return oracle_.fault_in({text.value(), maker(index), answer.value()}, output);
  }

  void make_texts(std::size_t first, std::size_t count) const {
    if (entries_[first].text) return;
    for (std::string& text : supply_->texts(first, count)) {
      held_bytes_ += text.size();
      entries_[first++] = {std::move(text), std::nullopt};
    }
  }

  void make_answers(std::size_t first, std::size_t count) const {
    if (entries_[first].answer) return;
    if (held_bytes_ > kMostHeldBytes) {
      for (std::size_t index = 0; index < first; ++index) entries_[index] = {};
      held_bytes_ = 0;
    }
    make_texts(first, count);
    std::vector<std::string> window;
    for (std::size_t bytes = 0; window.size() < count && bytes < kWindowBytes;) {
      const std::optional<std::string>& text = entries_[first + window.size()].text;
      if (!text) break;
      bytes += window.emplace_back(*text).size();
    }
    const std::string origin = maker(first);
    for (std::string& answer : is_sure_ ? std::vector{oracle_.sure_answer(window.front(), origin)}
                                        : oracle_.answers(window, origin)) {
      held_bytes_ += answer.size();
      entries_[first++].answer = std::move(answer);
    }
  }

  const Oracle& oracle_;
  const std::unique_ptr<Supply> supply_;
  const bool is_sure_;
  mutable std::mutex mutex_;
  mutable std::vector<Entry> entries_;
  mutable std::size_t held_bytes_ = 0;
};

}  // namespace

std::unique_ptr<Inputs> answered_by(const Oracle& oracle, std::unique_ptr<Supply> supply) {
  return std::make_unique<LazyInputs>(oracle, std::move(supply), false);
}

std::unique_ptr<Inputs> answered_by(const Oracle& oracle, std::span<const std::string> texts) {
  return std::make_unique<LazyInputs>(
      oracle, std::make_unique<ListedTexts>(std::vector(texts.begin(), texts.end())),
      texts.size() == 1);
}

std::unique_ptr<Inputs> checked_by(const Oracle& oracle,
                                   std::vector<std::pair<std::string, std::string>> answered) {
  // Every entry is set, so the supply is never asked.
  auto inputs = std::make_unique<LazyInputs>(
      oracle, std::make_unique<ListedTexts>(std::vector<std::string>(answered.size())), false);
  for (std::size_t index = 0; index < answered.size(); ++index)
    inputs->set(index, std::move(answered[index].first), std::move(answered[index].second));
  return inputs;
}

}  // namespace tiltjudge::programs

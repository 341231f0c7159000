#include "harness/problems/programs/shaped/shaped_inputs.h"

#include "harness/judge/problem.h"
#include "harness/problems/programs/grounds.h"
#include "harness/problems/programs/lazy_inputs.h"

namespace tiltjudge::programs {
namespace {

/// The reference is asked about so many at once.
constexpr std::size_t kMostGlanced = 64;

class ShapedInputs : public Inputs {
 public:
  ShapedInputs(const Oracle& oracle, const ShapeSource& source, std::size_t count,
               std::function<std::string(std::size_t)> text_at)
      : oracle_(oracle), source_(source), text_at_(std::move(text_at)), entries_(count) {}

  std::size_t size() const override { return entries_.size(); }

  std::string text(std::size_t index) const override {
    const std::lock_guard lock(mutex_);
    return made(index);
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
    const std::optional<std::string>& answer = entries_[index].answer;
    return answer ? oracle_.first_difference(output, *answer) : std::nullopt;
  }

  std::size_t make_ready(std::size_t first, std::size_t count) const override {
    const std::lock_guard lock(mutex_);
    ask_from(first, count);
    std::size_t ready = 1;
    while (ready < count && entries_[first + ready].is_asked) ++ready;
    return ready;
  }

  bool counts(std::size_t index) const override {
    const std::lock_guard lock(mutex_);
    ask_from(index, 1);
    return entries_[index].answer.has_value();
  }

  bool vouch_for(std::size_t index, std::optional<Printed> output) const override {
    const std::lock_guard lock(mutex_);
    std::optional<std::string>& answer = entries_[index].answer;
    const std::string& input = made(index);
    if (oracle_.is_named(input)) return answered_by(oracle_, {&input, 1})->vouch_for(0, output);
    try {
      if (is_credible(source_, input, output.has_value()))
        return !output || is_wrong(input, answer, *output);
    } catch (const InputError&) {
      // What goes wrong in the problem's programs may be the fault of the input.
      if (!source_.is_inferred()) throw;
    }
    answer.reset();
    return false;
  }

 private:
  struct Entry {
    std::optional<std::string> text;
    bool is_asked = false;
    std::optional<std::string> answer;
  };

  bool is_wrong(const std::string& input, std::optional<std::string>& answer,
                Printed output) const {
    const std::string origin;
    answer = source_.vetting()->sure_run(input).output;
    const Answered test{input, origin, *answer};
    require_steady_reference(oracle_, test, false);
    if (output.is_whole) {
      require_steady_checker(oracle_, test, output.text);
      if (!oracle_.fault_in(test, output.text)) return false;
    }
    require_conclusive(oracle_, test, output.text);
    return true;
  }

  const std::string& made(std::size_t index) const {
    std::optional<std::string>& text = entries_[index].text;
    return text ? *text : text.emplace(text_at_(index));
  }

  void ask_from(std::size_t first, std::size_t count) const {
    if (entries_[first].is_asked) return;
    std::vector<std::string> window{made(first)};
    while (window.size() < std::min(count, kMostGlanced) &&
           window.back().size() <= kLargestSmallInput &&
           made(first + window.size()).size() <= kLargestSmallInput)
      window.push_back(made(first + window.size()));
    const Vetting& vetting = *source_.vetting();
    for (run::Outcome& outcome :
         size() == 1 ? std::vector{vetting.sure_run(window[0])} : vetting.glance(window)) {
      Entry& entry = entries_[first];
      entry.is_asked = true;
      if (has_finished(outcome)) oracle_.notice(entry.answer.emplace(std::move(outcome.output)));
      // A given test that travels with these is owed its answer.
      if (!entry.answer && oracle_.is_named(made(first)))
        entry.answer = oracle_.sure_answer(made(first), "");
      ++first;
    }
  }

  std::optional<Message> fault_in(std::size_t index, std::string_view output) const {
    const std::lock_guard lock(mutex_);
    ask_from(index, size() - index);
    std::optional<std::string>& answer = entries_[index].answer;
    try {
      return answer ? oracle_.fault_in({made(index), "", *answer}, output) : std::nullopt;
    } catch (const InputError&) {
      if (!source_.is_inferred()) throw;
    }
    answer.reset();
    return std::nullopt;
  }

  const Oracle& oracle_;
  const ShapeSource& source_;
  const std::function<std::string(std::size_t)> text_at_;
  mutable std::mutex mutex_;
  mutable std::vector<Entry> entries_;
};

class UnansweredInputs : public Inputs {
 public:
  explicit UnansweredInputs(std::vector<std::string> texts) : texts_(std::move(texts)) {}

  std::size_t size() const override { return texts_.size(); }
  std::string text(std::size_t index) const override { return texts_[index]; }
  bool is_right(std::size_t /*index*/, std::string_view /*output*/) const override { return true; }
  Message why_wrong(std::size_t /*index*/, std::string_view /*output*/) const override {
    return {};
  }

 private:
  const std::vector<std::string> texts_;
};

}  // namespace

std::unique_ptr<Inputs> unanswered_inputs(std::vector<std::string> texts) {
  return std::make_unique<UnansweredInputs>(std::move(texts));
}

bool is_credible(const ShapeSource& source, const std::string& input, bool needs_answer) {
  const Vetting& vetting = *source.vetting();
  if (needs_answer || source.is_inferred()) return vetting.trusts(input);
  // A brute force may crash on a large input. On a small one, the shape is more likely wrong.
  return vetting.passes_validator(input) &&
         (input.size() > kLargestSmallInput ||
          vetting.glance({&input, 1}).at(0).ending != run::Ending::kCrashed);
}

std::unique_ptr<Inputs> shaped_inputs(const Oracle& oracle, const ShapeSource& source,
                                      std::size_t count,
                                      std::function<std::string(std::size_t)> text_at) {
  return std::make_unique<ShapedInputs>(oracle, source, count, std::move(text_at));
}

}  // namespace tiltjudge::programs

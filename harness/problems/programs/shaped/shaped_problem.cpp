// A problem that has no generator, and gets its inputs from a shape.
#include <set>

#include "harness/problems/programs/input_files.h"
#include "harness/problems/programs/shaped/shaped_inputs.h"
#include "harness/problems/programs/text_problem.h"
#include "harness/problems/shapes/smaller.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

constexpr std::size_t kMostTestsAsSamples = 12;

class ShapedProblem : public TextProblem {
 public:
  using TextProblem::TextProblem;

  std::vector<NamedInput> prepare(int jobs) override {
    std::vector<NamedInput> cases = TextProblem::prepare(jobs);
    samples_ = parts().samples;
    for (shapes::Sample& sample : samples_) {
      if (!oracle().is_named(sample.input)) cases.push_back({sample.name, sample.input, true});
      oracle().remember_name(sample.input, sample.name);
      take_answer(sample);
    }
    if (samples_.empty()) take_as_samples(cases);
    return cases;
  }

  void read_cases(const fs::path& path, CaseFiles& into) override {
    const std::size_t before = into.cases.size();
    TextProblem::read_cases(path, into);
    // Saving a guess does not make it less of one.
    for (const NamedInput& input : std::span(into.cases).subspan(before)) {
      if (is_asked() && fs::path(input.name).stem().extension() == '.' + std::string(kInferredKind))
        oracle().forget_name(input.read());
    }
  }

  void test_soundness(std::span<const NamedInput> cases, bool will_generate) override {
    const bool has_generator = !generators()->all().empty();
    try {
      if (is_asked() || (will_generate && !has_generator && !samples_.empty()))
        source_.emplace(oracle(), samples_);
    } catch (const InputError&) {
      if (is_asked()) throw;
      fits_no_shape_ = true;
    }
    TextProblem::test_soundness(cases, will_generate && (is_asked() || !source_));
    if (is_asked() && will_generate) test_answers_vary();
  }

  Assumptions assumptions() const override {
    if (!source_) return {};
    Assumptions assumed{source_->is_inferred() ? source_->text() : "", samples_.size(), is_asked()};
    for (const shapes::Sample& sample : parts().samples) {
      const auto objection =
          source_->is_inferred() ? std::nullopt : source_->objection_to(sample.input);
      if (objection) assumed.misfits.push_back({sample.name, *objection});
    }
    return assumed;
  }

  Message why_nothing_is_generated() const override {
    return fits_no_shape_ ? Message("note.no-shape") : TextProblem::why_nothing_is_generated();
  }

  Guessing guessing() const override {
    if (!source_ || !source_->is_inferred()) return Guessing::kNone;
    return is_asked() ? Guessing::kAsked : Guessing::kUnasked;
  }

  bool is_guess(const std::string& input) const override {
    return is_made_up(input) && source_->is_inferred() && !can_edit();
  }

  bool is_credible(const std::string& input, bool needs_answer) const override try {
    return !is_made_up(input) || programs::is_credible(*source_, input, needs_answer);
  } catch (const InputError&) {
    return false;
  }

  std::unique_ptr<Inputs> answered(std::span<const std::string> inputs) const override {
    if (std::ranges::none_of(inputs, [&](const auto& input) { return is_made_up(input); }))
      return TextProblem::answered(inputs);
    return listed({inputs.begin(), inputs.end()});
  }

  std::string expected(const std::string& input) const override {
    return is_made_up(input) ? answer_to(input).value_or("") : TextProblem::expected(input);
  }

  bool has_answer(const std::string& input) const override {
    return !is_made_up(input) || answer_to(input);
  }

  Source generated(const Generation& request) const override {
    if (!source_) return TextProblem::generated(request);
    const std::uint64_t end = request.count.value_or(UINT64_MAX);
    return {parts_for(end), [=, this](std::uint64_t part) {
              const std::uint64_t first = part * kPartSize;
              const auto positions = request.shard.share_of(
                  positions_from(first, std::min(kPartSize, end - first)), first);
              return shaped_inputs(oracle(), *source_, positions.size(),
                                   [=, this](std::size_t index) {
                                     return source_->input_at(request.seed, positions[index]);
                                   });
            }};
  }

  Source largest(const Generation& request) const override {
    if (!source_ || source_->is_inferred()) return {};
    return {shapes::kLargestKinds, [=, this](std::uint64_t kind) {
              std::optional<std::string> input;
              if (request.shard.owns(kind))
                input = source_->largest(request.seed, static_cast<int>(kind));
              return input ? listed({std::move(*input)}) : listed({});
            }};
  }

  bool shrink(const std::string& input, const ShrinkTrial& trial) const override {
    if (!is_shrunk_by_shape(input)) return !is_made_up(input) && shrink_given(input, trial);
    std::string smallest = input;
    std::size_t tried = 0;
    const bool is_answered = has_answer(input);
    const FirstFailing first = [&](std::vector<std::string> texts) -> std::optional<std::string> {
      tried += texts.size();
      trial.on_progress(smallest, tried);
      std::erase_if(
          texts, [&](const std::string& text) { return source_->objection_to(text).has_value(); });
      const auto inputs =
          is_answered ? listed(std::move(texts)) : unanswered_inputs(std::move(texts));
      const std::optional<std::size_t> index = trial.first_failure(Batch(*inputs));
      return index ? std::optional(inputs->text(*index)) : std::nullopt;
    };
    return shrink_text(smallest, first, trial.should_stop, [&](const std::string& text) {
      return shapes::cuts_of(source_->shape(), text);
    });
  }

  Message limits_of_shrinking() const override {
    return is_asked() ? Message() : TextProblem::limits_of_shrinking();
  }

  fs::path save(const fs::path& folder, const std::string& input) const override {
    if (!is_made_up(input)) return TextProblem::save(folder, input);
    return save_input(folder, size_of(input), is_guess(input) ? kInferredKind : "problem", input,
                      answer_to(input));
  }

 private:
  const Parts& parts() const { return oracle().parts(); }
  bool is_asked() const { return !parts().samples.empty() || !parts().shape.empty(); }

  bool is_made_up(const std::string& input) const {
    if (!source_ || oracle().is_named(input)) return false;
    const std::lock_guard lock(mutex_);
    return !validated_.contains(std::hash<std::string>()(input));
  }

  /// As if there were no shape: the validator vouches for each edit, or none is made.
  bool shrink_given(const std::string& input, const ShrinkTrial& trial) const {
    ShrinkTrial own = trial;
    own.first_failure = [&](Batch batch) {
      for (std::size_t index = 0; index < batch.size(); ++index) {
        const std::lock_guard lock(mutex_);
        validated_.insert(std::hash<std::string>()(batch.text(index)));
      }
      return trial.first_failure(batch);
    };
    return TextProblem::shrink(input, own);
  }

  /// A given test is certain, and is not traded for a smaller guess.
  bool is_shrunk_by_shape(const std::string& input) const {
    return source_ && (is_made_up(input) || !source_->is_inferred()) &&
           !source_->objection_to(input);
  }

  std::optional<std::string> answer_to(const std::string& input) const {
    run::Outcome outcome = std::move(source_->vetting()->glance({&input, 1}).at(0));
    if (!has_finished(outcome)) outcome = source_->vetting()->sure_run(input);
    return has_finished(outcome) ? std::optional(std::move(outcome.output)) : std::nullopt;
  }

  std::unique_ptr<Inputs> listed(std::vector<std::string> texts) const {
    const std::size_t count = texts.size();
    return shaped_inputs(oracle(), *source_, count,
                         [texts = std::move(texts)](std::size_t index) { return texts[index]; });
  }

  /// A reference that departs from a sample would accuse right solutions.
  void take_answer(shapes::Sample& sample) const {
    const std::string answer = oracle().sure_answer(sample.input, "");
    const auto given = split_tokens(sample.answer);
    const auto printed = split_tokens(answer);
    const auto [one, other] = std::ranges::mismatch(given, printed);
    const bool agree =
        sample.is_from_page ? one == given.end() || other == printed.end() : given == printed;
    if (!given.empty() && !agree && oracle().fault_in({sample.input, "", answer}, sample.answer)) {
      throw InputError("samples.other-answer", {{"reference", parts().references[0].native()},
                                                {"sample", sample.name},
                                                {"given", excerpt(trimmed(sample.answer), 3, 80)},
                                                {"printed", excerpt(trimmed(answer), 3, 80)}});
    }
    sample.answer = answer;
  }

  void take_as_samples(std::vector<NamedInput> cases) {
    std::erase_if(cases, [](const NamedInput& each) { return trimmed(each.text).empty(); });
    std::ranges::stable_sort(cases, {}, [](const NamedInput& each) { return each.text.size(); });
    cases.resize(std::min(cases.size(), kMostTestsAsSamples));
    for (const NamedInput& test : cases) {
      const std::vector<std::string> answers = oracle().given().of(test.text);
      samples_.push_back(
          {test.name, shapes::as_a_sample(test.text), answers.empty() ? "" : answers[0]});
    }
  }

  void test_answers_vary() const {
    constexpr std::size_t kGlimpse = 16;
    std::set<std::string> inputs;
    std::set<std::string> answers;
    for (std::size_t position = 0; position < kGlimpse && answers.size() < 2; ++position) {
      const std::string input = source_->input_at(0, position);
      const run::Outcome outcome = source_->vetting()->glance({&input, 1}).at(0);
      if (!has_finished(outcome)) continue;
      inputs.insert(input);
      answers.insert(outcome.output);
    }
    if (answers.size() == 1 && inputs.size() > 1)
      oracle().note_sole_answer(*answers.begin(), inputs.size());
  }

  std::vector<shapes::Sample> samples_;
  std::optional<ShapeSource> source_;
  bool fits_no_shape_ = false;
  mutable std::mutex mutex_;
  mutable std::set<std::size_t> validated_;  ///< Hashes of edits of given tests.
};

}  // namespace

std::unique_ptr<ProgramProblem> shaped_problem(const Parts& parts) {
  return std::make_unique<ShapedProblem>(parts);
}

}  // namespace tiltjudge::programs

// Another problem's inputs, judged by a program.
#include <algorithm>

#include "harness/problems/programs/input_files.h"
#include "harness/problems/programs/lazy_inputs.h"
#include "harness/problems/programs/program_problem.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

std::vector<std::string> texts_of(Batch batch) {
  std::vector<std::string> texts;
  texts.reserve(batch.size());
  for (std::size_t index = 0; index < batch.size(); ++index) texts.push_back(batch.text(index));
  return texts;
}

class Refereed : public ProgramProblem {
 public:
  Refereed(Lender lender, const Parts& parts)
      : ProgramProblem(parts, lender.is_as_good), lender_(std::move(lender)) {}

  std::vector<NamedInput> prepare(int /*jobs*/) override {
    for (const Helper* helper : oracle().essentials()) helper->program();
    std::vector<NamedInput> cases = lender_.cases;
    // One that hangs is an error here, and not a wait for each case.
    const std::optional<Message> objection = oracle().objection_to(cases.front().text);
    std::erase_if(cases, [&](const NamedInput& input) { return !is_valid(input.text); });
    if (cases.empty() && objection)
      throw InputError(Message("validator.rejects-all", {{"why", *objection}}));
    require_same_family();
    return cases;
  }

  void read_cases(const std::filesystem::path& path, CaseFiles& into) override {
    for (const std::filesystem::path& file : case_files_at(path, into.skipped)) {
      const std::size_t before = into.cases.size();
      lender_.read_cases(file, into);
      // An answer of unknown form cannot be shared out among several inputs.
      if (into.cases.size() != before + 1) continue;
      // What was saved under other rules has its answer by those.
      const auto kind = file.stem().extension();
      if (!kind.empty() && kind != ".reference") continue;
      for (const std::filesystem::path& answer : answer_files_of(file)) {
        if (auto note = check_answer_file(oracle(), into.cases.back().text, answer))
          into.bad.push_back(std::move(*note));
      }
    }
  }

  Source generated(const Generation& request) const override {
    Source source = base_->generated(request);
    return {source.parts, [this, part = std::move(source.part)](std::uint64_t number) {
              std::vector<std::string> texts = texts_of(Batch(*part(number)));
              return answered_by(oracle(), oracle().valid(std::move(texts)));
            }};
  }

  std::vector<std::string> hardest() const override { return oracle().valid(base_->hardest()); }

  bool shrink(const std::string& input, const ShrinkTrial& trial) const override {
    ShrinkTrial through_reference = trial;
    through_reference.first_failure = [&](Batch batch) -> std::optional<std::size_t> {
      for (std::size_t done = 0; done < batch.size() && !trial.should_stop(); done += kAtOnce) {
        const std::vector<std::string> texts = texts_of(batch.slice(done, kAtOnce));
        if (const auto failing = first_failing(texts, trial))
          return done + (std::ranges::find(texts, *failing) - texts.begin());
      }
      return std::nullopt;
    };
    return base_->shrink(input, through_reference);
  }

  bool is_simpler(const std::string& one, const std::string& other) const override {
    return base_->is_simpler(one, other);
  }

  std::string size_of(const std::string& input) const override { return base_->size_of(input); }

  std::filesystem::path save(const std::filesystem::path& folder,
                             const std::string& input) const override {
    return save_input(folder, size_of(input), "reference", input, oracle().sure_answer(input, ""));
  }

 private:
  static constexpr std::size_t kAtOnce = 32;

  bool is_valid(const std::string& input) const { return !oracle().valid({input}).empty(); }

  /// Nothing if the validator rules the pair out.
  std::optional<std::array<std::string, 2>> answers_to(
      const std::array<std::string, 2>& pair) const {
    if (!is_valid(pair[0]) || !is_valid(pair[1])) return std::nullopt;
    return {{oracle().any_answer(pair[0]), oracle().any_answer(pair[1])}};
  }

  /// It must have one word for a loss, first or last in its output, and seldom use it for a win.
  bool tells_won_from_lost() const {
    std::vector<std::array<std::string, 2>> answers;
    for (const auto& pair : lender_.won_and_lost) {
      if (auto found = answers_to(pair)) answers.push_back(std::move(*found));
    }
    return answers.empty() || std::ranges::any_of(std::array{true, false}, [&](bool is_first) {
             const auto word = [=](const std::string& answer) {
               const std::vector<std::string_view> tokens = split_tokens(answer);
               return tokens.empty() ? "" : is_first ? tokens.front() : tokens.back();
             };
             const auto losses = [&](int side) {
               return std::ranges::count(answers, word(answers[0][1]),
                                         [&](const auto& pair) { return word(pair[side]); });
             };
             return losses(1) == std::ssize(answers) && 2 * losses(0) <= std::ssize(answers);
           });
  }

  void require_same_family() const {
    Message why("references.not-puzzle-answers");
    try {
      if (tells_won_from_lost()) return;
    } catch (const InputError& error) {
      why = error.message();
    }
    throw InputError(
        Message("references.not-puzzle",
                {{"file", oracle().parts().references.front().native()}, {"why", why}}));
  }

  Lender lender_;
  const Problem* base_ = lender_.problem.get();
};

}  // namespace

std::unique_ptr<ProgramProblem> refereed(Lender lender, const Parts& parts) {
  return std::make_unique<Refereed>(std::move(lender), parts);
}

}  // namespace tiltjudge::programs

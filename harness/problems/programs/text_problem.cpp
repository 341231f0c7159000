#include "harness/problems/programs/text_problem.h"

#include <fmt/format.h>

#include "harness/problems/programs/input_files.h"
#include "harness/problems/programs/shrink/text_shrinker.h"
#include "harness/problems/programs/soundness.h"
#include "harness/support/parallel.h"

namespace tiltjudge::programs {
namespace {

/// The search among generated inputs for a small one that fails. It is longer where it is all.
constexpr std::size_t kSampleSize = 128;
constexpr std::uint64_t kSamples = 8;
constexpr std::uint64_t kSamplesWithoutValidator = 160;
constexpr double kSamplingSeconds = 1;
constexpr double kSamplingSecondsWithoutValidator = 4;
constexpr std::size_t kSampleBytes = 4 << 20;
constexpr std::uint64_t kSamplingSeed = 0x5A3B1E;

}  // namespace

std::vector<NamedInput> TextProblem::prepare(int jobs) {
  build_all(jobs);
  generators_.adopt_possible(oracle());
  std::vector<NamedInput> cases;
  if (parts_.has_no_input) cases.push_back({"empty input", "", true});
  for (const FixedCase& fixed : parts_.cases)
    cases.push_back(own_case(fixed, read_input_file(fixed.file)));
  for (std::size_t index = 0; index < singles_.size(); ++index) {
    cases.push_back(own_case(parts_.single_generators[index],
                             read_file(singles_[index].folder() / kSingleInput)));
  }
  return cases;
}

void TextProblem::read_cases(const fs::path& path, CaseFiles& into) {
  for (const fs::path& file : case_files_at(path, into.skipped)) {
    const std::string text = read_input_file(file);
    oracle().remember_name(text, file);
    if (auto objection = oracle().objection_to(text)) {
      into.invalid.push_back(
          {file, Message("at-place", {{"place", file.native()}, {"what", *objection}})});
      continue;
    }
    const std::vector<fs::path> answers = answer_files_of(file);
    if (!oracle().has_reference() && answers.empty() && oracle().given().of(text).empty())
      throw InputError(Message("tests.unanswered", {{"where", oracle().where(text, "")}}));
    into.cases.push_back(kept(file, text));
    for (const fs::path& answer : answers) {
      const auto bad =
          oracle().has_reference() ? check_answer_file(oracle(), text, answer) : std::nullopt;
      bad ? into.bad.push_back(*bad) : oracle().given().add(text, {file, answer});
    }
  }
}

Source TextProblem::generated(const Generation& request) const {
  const std::uint64_t end = generators_.all().empty() ? 0 : request.count.value_or(UINT64_MAX);
  return {parts_for(end), [=, this](std::uint64_t part) {
            const std::uint64_t first = part * kPartSize;
            auto positions = positions_from(first, std::min(kPartSize, end - first));
            return answered_by(
                oracle(), generators_.supply(request.seed,
                                             request.shard.share_of(std::move(positions), first)));
          }};
}

std::vector<std::string> TextProblem::hardest() const { return {}; }

bool TextProblem::shrink(const std::string& input, const ShrinkTrial& trial) const {
  std::string smallest = input;
  std::size_t tried = 0;
  const FirstFailing first = [&](std::vector<std::string> texts) {
    tried += texts.size();
    std::optional<std::string> failing = first_failing(std::move(texts), trial);
    trial.on_progress(failing ? *failing : smallest, tried);
    return failing;
  };
  if (input.empty() || !oracle().has_reference()) return input.empty();
  try_generated(smallest, first, trial);
  return can_edit() && shrink_text(smallest, first, trial.should_stop);
}

Message TextProblem::limits_of_shrinking() const {
  if (!oracle().has_reference()) return Message("note.no-reference");
  if (parts_.has_no_input || can_edit()) return {};
  if (parts_.validators.empty()) return Message("note.no-validator");
  return {"note.lenient-validator", {{"file", parts_.validators[0][0].file.native()}}};
}

bool TextProblem::is_simpler(const std::string& one, const std::string& other) const {
  return is_simpler_text(one, other);
}

std::string TextProblem::size_of(const std::string& input) const {
  return fmt::format("{}B", input.size());
}

fs::path TextProblem::save(const fs::path& folder, const std::string& input) const {
  return save_input(folder, size_of(input), "problem", input, oracle().sure_answer(input, ""));
}

bool TextProblem::can_edit() const {
  return !parts_.validators.empty() && rejects_nonsense(oracle());
}

/// Generators first: with testlib.h they take the longest.
void TextProblem::build_all(int jobs) {
  std::vector<std::function<void()>> tasks;
  for (const Helper& helper : generators_.all()) tasks.emplace_back([&] { helper.warm_up(); });
  singles_.resize(parts_.single_generators.size());
  for (std::size_t index = 0; index < singles_.size(); ++index) {
    tasks.emplace_back([this, index] {
      singles_[index] = output_of_single_generator(parts_.single_generators[index].call(), parts_);
    });
  }
  for (const Helper* helper : oracle().essentials()) tasks.emplace_back([=] { helper->program(); });
  std::atomic<std::size_t> next = 0;
  run_on_threads(jobs, [&](int /*job*/) {
    for (std::size_t task = next++; task < tasks.size(); task = next++) tasks[task]();
  });
}

/// A large one waits on disk.
NamedInput TextProblem::kept(const std::string& name, const std::string& text) {
  if (text.size() <= kLargestSmallInput) return {name, text, true};
  if (!large_) large_.emplace();
  const fs::path file = large_->path() / std::to_string(large_inputs_++);
  write_file(file, text);
  return {name, "", true, file};
}

NamedInput TextProblem::own_case(const FixedCase& fixed, const std::string& text) {
  const std::string name = fixed.call().text();
  oracle().remember_name(text, name);
  if (fixed.answer.empty()) return kept(name, text);
  oracle().given().add(text, fixed);
  const auto bad =
      oracle().has_reference() ? check_answer_file(oracle(), text, fixed.answer) : std::nullopt;
  if (!bad) return kept(name, text);
  oracle().require_valid(text, "");
  throw InputError(
      Message("references.against-answer", {{"reference", parts_.references.at(0).native()},
                                            {"file", bad->file},
                                            {"why", bad->message}}));
}

void TextProblem::try_generated(std::string& smallest, const FirstFailing& first,
                                const ShrinkTrial& trial) const try {
  const bool is_all = !can_edit();
  const Stopwatch watch;
  const auto is_over = [&] {
    return trial.should_stop() ||
           watch.seconds() > (is_all ? kSamplingSecondsWithoutValidator : kSamplingSeconds);
  };
  const std::uint64_t samples = generators_.all().empty() ? 0
                                : is_all                  ? kSamplesWithoutValidator
                                                          : kSamples;
  for (std::uint64_t sample = 0; sample < samples && !is_over(); ++sample) {
    const auto supply =
        generators_.supply(kSamplingSeed, positions_from(sample * kSampleSize, kSampleSize));
    std::vector<std::string> smaller;
    for (std::size_t made = 0, bytes = 0;
         made < kSampleSize && bytes < kSampleBytes && !is_over();) {
      for (std::string& text : supply->texts(made, kSampleSize - made)) {
        ++made;
        if (text.size() < smallest.size()) bytes += smaller.emplace_back(std::move(text)).size();
      }
    }
    std::ranges::sort(smaller, is_simpler_text);
    if (auto failing = first(std::move(smaller))) smallest = std::move(*failing);
  }
} catch (const InputError&) {
  return;  // A generator that fails now takes no verdict away.
}

std::unique_ptr<ProgramProblem> problem_of(Parts parts) {
  if (parts.references.empty()) {
    parts.generators.clear();
    for (auto* cases : {&parts.cases, &parts.single_generators})
      std::erase_if(*cases, [](const FixedCase& fixed) { return fixed.answer.empty(); });
  }
  const bool may_need_shape =
      !parts.references.empty() && parts.generators.empty() && !parts.has_no_input;
  return may_need_shape ? shaped_problem(parts) : std::make_unique<TextProblem>(parts);
}

}  // namespace tiltjudge::programs

#include "harness/cli/shape_commands.h"

#include <iostream>
#include <unordered_set>

#include "harness/cli/chosen_problem.h"
#include "harness/problems/programs/input_files.h"
#include "harness/problems/programs/shaped/shape_source.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/support/interrupt.h"
#include "harness/support/text.h"

namespace tiltjudge::cli {
namespace {

/// It gives up after so many inputs in a row that are not new, or that the reference distrusts.
constexpr int kMostRepeats = 3000;
constexpr int kMostDistrusted = 100;

class Shaped {
 public:
  explicit Shaped(const Gen& gen) : oracle_(parts_of(located(gen.problem), gen.settings)) {
    catch_interrupts();
    std::vector<shapes::Sample> samples = oracle_.parts().samples;
    if (samples.empty()) samples = tests_as_samples();
    if (samples.empty() && gen.problem.shape.empty()) throw InputError("samples.need-some");
    for (shapes::Sample& sample : samples) {
      oracle_.remember_name(sample.input, sample.name);
      if (oracle_.has_reference()) sample.answer = oracle_.sure_answer(sample.input, "");
    }
    source_.emplace(oracle_, samples);
  }

  const programs::ShapeSource& source() const { return *source_; }

  bool trusts(const std::string& input) const {
    const programs::Vetting* vetting = source_->vetting();
    return vetting != nullptr ? vetting->trusts(input) : !oracle_.valid({input}).empty();
  }

  void save(const fs::path& folder, const std::string& input) const {
    const programs::Vetting* vetting = source_->vetting();
    const bool is_guess = source_->is_inferred() && oracle_.parts().validators.empty();
    programs::save_input(
        folder, std::to_string(input.size()) + 'B', is_guess ? programs::kInferredKind : "problem",
        input, vetting != nullptr ? std::optional(vetting->sure_run(input).output) : std::nullopt);
  }

 private:
  std::vector<shapes::Sample> tests_as_samples() const {
    std::vector<shapes::Sample> samples;
    for (const programs::FixedCase& test : oracle_.parts().cases) {
      std::string input = shapes::as_a_sample(programs::read_input_file(test.file));
      if (!input.empty() && input.size() <= kLargestSmallInput)
        samples.push_back({test.file, std::move(input)});
    }
    return samples;
  }

  const programs::Oracle oracle_;
  std::optional<programs::ShapeSource> source_;
};

}  // namespace

ExitStatus print_shape(const Gen& gen) {
  const Shaped shaped(gen);
  const std::string& text = shaped.source().text();
  const std::size_t limits = text.find("\n\n") + 2;
  std::cout << (shaped.source().is_inferred()
                    ? say("shape.layout-comment") + '\n' + text.substr(0, limits) +
                          say("shape.limits-comment") + '\n' + text.substr(limits)
                    : text);
  return kSuccess;
}

ExitStatus make_inputs(const Gen& gen) {
  const Shaped shaped(gen);
  if (!gen.folder.empty()) require_folder(gen.folder);
  std::unordered_set<std::size_t> seen;
  std::uint64_t made = 0;
  std::uint64_t written = 0;
  int repeats = 0;
  int distrusted = 0;
  for (std::uint64_t position = 0;
       made < gen.request.count && repeats < kMostRepeats && distrusted < kMostDistrusted;
       ++position) {
    throw_if_interrupted();
    const std::string input = shaped.source().input_at(gen.request.seed, position);
    repeats = seen.insert(std::hash<std::string>()(input)).second ? 0 : repeats + 1;
    if (repeats > 0) continue;
    distrusted = shaped.trusts(input) ? 0 : distrusted + 1;
    if (distrusted > 0 || !gen.shard.owns(made++)) continue;
    ++written;
    if (!gen.folder.empty()) shaped.save(gen.folder, input);
    if (gen.folder.empty() && !(std::cout << input)) throw InputError("error.standard-output");
  }
  if (made < gen.request.count) std::cerr << say("samples.fewer", {{"count", made}}) << '\n';
  if (!gen.folder.empty())
    std::cerr << say("data.wrote-cases", {{"count", written}, {"folder", gen.folder}}) << '\n';
  return made == 0 && gen.request.count > 0 ? kBadInput : kSuccess;
}

}  // namespace tiltjudge::cli

#include "harness/debugger/instrument/instrumented_build.h"

#include <fmt/format.h>

#include <charconv>

#include "harness/debugger/instrument/selection.h"
#include "harness/source/front_ends/parse.h"

namespace tiltjudge::debugger {
namespace {

/// Ticks stop an edit that loops. This stops one that hangs inside a library.
constexpr double kExperimentSeconds = 1.5;

/// Moves the marks out of an output.
Observation observation_of(const run::Outcome& outcome) {
  Observation seen{outcome.ending};
  std::string_view rest = outcome.output;
  int operand = 0;
  for (auto open = rest.find('\1'); open != std::string_view::npos; open = rest.find('\1')) {
    const std::size_t close = rest.find('\2', open);
    if (close == std::string_view::npos || close < open + 3) break;
    long number = -1;
    std::from_chars(&rest[open + 2], &rest[close], number);
    if (rest[open + 1] == 'h') seen.reached.push_back(static_cast<int>(number));
    if (rest[open + 1] == 't') seen.ticks = number;
    if (rest[open + 1] == 'x') {
      seen.ending = run::Ending::kCpuLimit;
      seen.busiest_block = static_cast<int>(number);
      seen.ran_out_of_ticks = true;
    }
    if (rest[open + 1] == 'w') seen.sightings.push_back({number, seen.reached.size()});
    if (rest[open + 1] == 'o') operand = static_cast<int>(number);
    if (rest[open + 1] == 'v' && !seen.sightings.empty()) {
      seen.sightings.back().values.push_back(static_cast<int>(number) - 2);
      seen.sightings.back().operands.push_back(operand);
    }
    seen.output += rest.substr(0, open);
    rest.remove_prefix(close + 1);
  }
  seen.output += rest;
  return seen;
}

class ProgramExperimenter : public Experimenter {
 public:
  ProgramExperimenter(const run::Program& program, std::span<const Edit> edits)
      : program_(program), edits_(edits), modes_(program.warm_modes()), runner_(next_runner()) {}

  std::vector<Observation> run(const Experiment& experiment,
                               std::span<const std::string> inputs) override {
    runner_->set_note(note_for(experiment));
    const std::vector<run::Outcome> outcomes = runner_->run(inputs);
    const bool is_lost = outcomes.front().ending == run::Ending::kWorkerLost;
    if (is_lost && !has_worked_ && experiment.edit < 0) {
      runner_ = next_runner();
      return run(experiment, inputs);
    }
    has_worked_ = has_worked_ || !is_lost;
    std::vector<Observation> seen(outcomes.size());
    std::ranges::transform(outcomes, seen.begin(), observation_of);
    return seen;
  }

 private:
  std::string note_for(const Experiment& experiment) const {
    std::string note =
        fmt::format("{} {} {} {} {}", experiment.edit < 0 ? edits_.size() : experiment.edit,
                    experiment.most_ticks, static_cast<int>(experiment.tracing),
                    experiment.fill_byte, experiment.argument);
    if (experiment.edit < 0) return note;
    for (const int site : edits_[experiment.edit].sites()) note += fmt::format(" {}", site);
    return note;
  }

  std::unique_ptr<run::Runner> next_runner() {
    while (!modes_.empty()) {
      auto runner = program_.warm_runner(modes_.front());
      modes_.erase(modes_.begin());
      if (runner) return runner;
    }
    has_worked_ = true;
    return program_.cold_runner();
  }

  const run::Program& program_;
  std::span<const Edit> edits_;
  std::vector<std::string> modes_;  ///< Not yet tried.
  bool has_worked_ = false;
  std::unique_ptr<run::Runner> runner_;
};

class ProgramBuild : public InstrumentedBuild {
 public:
  ProgramBuild(std::unique_ptr<run::Program> program, std::span<const Edit> edits)
      : program_(std::move(program)), edits_(edits) {}

  std::unique_ptr<Experimenter> experimenter() const override {
    return std::make_unique<ProgramExperimenter>(*program_, edits_);
  }

 private:
  std::unique_ptr<run::Program> program_;
  std::span<const Edit> edits_;
};

class ProgramInstrumenter : public Instrumenter {
 public:
  explicit ProgramInstrumenter(const run::Program& program) : program_(program) {}

  std::unique_ptr<Tree> parse(std::string text) const override {
    return source::parse(program_, std::move(text));
  }

  std::unique_ptr<InstrumentedBuild> build(const Tree& tree, const Sites& sites,
                                           std::span<const Edit> edits,
                                           Refused& refused) const override {
    for (Selection selection(tree, sites, edits, refused);;) {
      const Recipe recipe = selection.recipe();
      Instrumented written = instrument(recipe);
      run::Build built = program_.rebuilt(written.text, {run::Flavour::kQuick, kExperimentSeconds});
      if (auto* ready = std::get_if<std::unique_ptr<run::Program>>(&built)) {
        auto result = std::make_unique<ProgramBuild>(std::move(*ready), edits);
        result->held = selection.held();
        result->left_out = selection.left_out();
        result->unset = std::move(written.unset);
        result->spared = recipe.spared;
        return result;
      }
      if (!selection.drop_faults(std::get<run::CompileError>(built).words, written.text))
        return nullptr;
    }
  }

 private:
  const run::Program& program_;
};

}  // namespace

std::unique_ptr<Instrumenter> instrumenter_for(const run::Program& program) {
  return std::make_unique<ProgramInstrumenter>(program);
}

}  // namespace tiltjudge::debugger

#include "harness/debugger/memory_check.h"

#include "harness/debugger/instrument/instrumented_build.h"

namespace tiltjudge::debugger {
namespace {

constexpr double kSanitizerSeconds = 1.5;
/// The sanitized build is not optimised, and checks every access.
constexpr double kSanitizerSlowdown = 4;
constexpr double kFillingSeconds = 0.7;
/// After a failure, what matters most is whether that depends on unset memory.
constexpr double kFillingSecondsAfterFailure = 0.25;
/// About a quarter of a second, as an input may well hang.
constexpr std::int64_t kMostFilledTicks = 30'000'000;
constexpr std::size_t kFilledAtOnce = 16;
/// As a flag, true; as a number, large, and -1.
constexpr std::array kFillBytes{0x01, 0xFF};

Warning unchecked(Message why, std::optional<std::string> input = {}) {
  return {"unchecked", std::move(why), std::move(input)};
}

/// Nothing if the run was clean.
std::optional<Warning> judge_sanitized(const run::Outcome& outcome, Batch batch,
                                       std::size_t index) {
  if (outcome.ending == run::Ending::kCrashed && !outcome.cause.empty()) {
    return {{"undefined-behaviour", outcome.cause, batch.text(index), outcome.line}};
  }
  if (outcome.ending == run::Ending::kFinished) {
    if (batch.is_right(index, outcome.output)) return std::nullopt;
    return {{"build-dependent", Message("sanitizer.other-answer"), batch.text(index)}};
  }
  const bool is_slow =
      outcome.ending == run::Ending::kCpuLimit || outcome.ending == run::Ending::kWallLimit;
  return unchecked(Message(is_slow ? "sanitizer.too-slow" : "sanitizer.died"), batch.text(index));
}

class Filling {
 public:
  Filling(const Inspection& inspection, const InstrumentedBuild& build)
      : inspection_(inspection), build_(build), experimenter_(build.experimenter()) {}

  std::optional<Warning> check(Batch batch, const Budget& budget) {
    for (std::size_t done = 0; done < batch.size() && !budget.is_spent();) {
      std::vector<std::string> texts;
      while (texts.size() < std::min(kFilledAtOnce, batch.size() - done))
        texts.push_back(batch.text(done + texts.size()));
      const std::vector<Observation> zeroed = observe({}, texts);
      texts.resize(zeroed.size() - (zeroed.back().was_stopped() ? 1 : 0));
      for (const int byte : kFillBytes) {
        if (texts.empty()) break;
        const std::vector<Observation> filled = observe({.fill_byte = byte}, texts);
        for (std::size_t index = 0; index < filled.size(); ++index) {
          if (!matters(zeroed[index], filled[index], batch, done + index)) continue;
          if (auto warning = blame(byte, batch, done + index)) return warning;
        }
      }
      done += zeroed.size();
    }
    return std::nullopt;
  }

 private:
  std::vector<Observation> observe(Experiment experiment, std::span<const std::string> texts) {
    experiment.most_ticks = kMostFilledTicks;
    return inspection_.gate.shared([&] { return experimenter_->run(experiment, texts); });
  }

  /// Two right answers may differ, and a run that was stopped tells nothing.
  static bool matters(const Observation& one, const Observation& other, Batch batch,
                      std::size_t index) {
    const auto is_unsure = [](const Observation& seen) {
      return !seen.finished() && seen.ending != run::Ending::kCrashed;
    };
    const auto is_right = [&](const Observation& seen) {
      return seen.finished() && batch.is_right(index, seen.output);
    };
    if (is_unsure(one)) return false;
    return (one.ending != other.ending || one.output != other.output) &&
           !(is_right(one) && is_right(other));
  }

  /// Nothing if the answer changes by itself.
  std::optional<Warning> blame(int byte, Batch batch, std::size_t index) {
    const std::string input = batch.text(index);
    const auto run = [&](int fill, int only) {
      return observe({.fill_byte = fill, .argument = only}, {&input, 1}).at(0);
    };
    const Observation zeroed = run(0, 0);
    for (int repeat = 0; repeat < 3; ++repeat) {
      if (!matters(zeroed, run(byte, 0), batch, index) || matters(zeroed, run(0, 0), batch, index))
        return std::nullopt;
    }
    const std::string file = inspection_.source.filename();
    for (int number = 1; number <= std::ssize(build_.unset); ++number) {
      if (!matters(zeroed, run(byte, number), batch, index)) continue;
      const auto& [name, line] = build_.unset[number - 1];
      const char* id = name == "malloc" || name == "new" ? "unset.block" : "unset.variable";
      return {{std::string(kUninitialised),
               Message(id, {{"file", file}, {"line", line}, {"name", name}}), input, line}};
    }
    return {{std::string(kUninitialised), Message("unset.several"), input}};
  }

  const Inspection& inspection_;
  const InstrumentedBuild& build_;
  std::unique_ptr<Experimenter> experimenter_;
};

run::Build build_sanitized(const Inspection& inspection) {
  const run::Program& program = inspection.program;
  const run::Rebuild how{run::Flavour::kSanitized,
                         kSanitizerSlowdown * program.limits().cpu_seconds};
  return inspection.gate.shared([&] { return program.rebuilt(program.text(), how); });
}

/// Null if the source leaves nothing unset, or cannot be instrumented.
std::unique_ptr<InstrumentedBuild> build_for_filling(const Inspection& inspection) {
  return inspection.gate.shared([&]() -> std::unique_ptr<InstrumentedBuild> {
    const auto instrumenter = instrumenter_for(inspection.program);
    const std::unique_ptr<Tree> tree = instrumenter->parse(inspection.program.text());
    if (!tree) return nullptr;
    const Sites sites(*tree);
    Refused none;
    return instrument({*tree, sites}).unset.empty() ? nullptr
                                                    : instrumenter->build(*tree, sites, {}, none);
  });
}

}  // namespace

bool is_about_memory(const Warning& warning) {
  return warning.kind == "undefined-behaviour" || warning.kind == "build-dependent" ||
         warning.kind == kUninitialised;
}

void build_for_memory_checks(const Inspection& inspection) {
  build_sanitized(inspection);
  if (const auto build = build_for_filling(inspection))
    inspection.gate.shared([&] { return build->experimenter(); });
}

std::vector<Warning> check_with_sanitizers(const Inspection& inspection,
                                           std::span<const std::string> inputs, bool is_accepted,
                                           const Deadline& deadline) {
  const run::Build built = build_sanitized(inspection);
  const auto* sanitized = std::get_if<std::unique_ptr<run::Program>>(&built);
  if (sanitized == nullptr) return {unchecked(Message("sanitizer.no-build"))};
  const auto runner = (*sanitized)->cold_runner();
  const auto answered = inspection.problem.answered(inputs);
  const Budget budget(inspection.gate, kSanitizerSeconds);
  std::vector<Warning> lesser;
  for (std::size_t index = 0; index < inputs.size() && (index == 0 || !budget.is_spent());
       ++index) {
    if (deadline.has_passed()) break;
    runner->cut_off_after(deadline.seconds_left());
    const run::Outcome outcome =
        inspection.gate.shared([&] { return runner->run(inputs.subspan(index, 1)); }).at(0);
    if (deadline.has_passed() && outcome.ending != run::Ending::kCrashed) break;
    const std::optional<Warning> warning = judge_sanitized(outcome, Batch(*answered), index);
    if (warning && warning->kind == "undefined-behaviour") return {*warning};
    if (warning && is_accepted && lesser.empty()) lesser = {*warning};
  }
  return lesser;
}

std::vector<Warning> check_unset_memory(const Inspection& inspection,
                                        std::span<const std::string> inputs, bool is_accepted,
                                        const Deadline& deadline) {
  const auto build = build_for_filling(inspection);
  // The sanitized build fills memory too, though in one way only.
  if (!build) return {};
  Filling filling(inspection, *build);
  const double seconds = is_accepted ? kFillingSeconds : kFillingSecondsAfterFailure;
  const Budget budget(inspection.gate, std::min(seconds, deadline.seconds_left()));
  auto warning = filling.check(Batch(*inspection.problem.answered(inputs)), budget);
  if (!warning && !budget.is_spent()) {
    const auto fuzzed = first_generated(inspection.problem, inspection.plan.seed);
    warning = filling.check(Batch(*inspection.problem.answered(fuzzed)), budget);
  }
  return warning ? std::vector{*warning} : std::vector<Warning>();
}

}  // namespace tiltjudge::debugger

#include "harness/problems/programs/helper.h"

#include <algorithm>
#include <array>

#include "harness/judge/program_subject.h"
#include "harness/problems/programs/kits.h"
#include "harness/support/files.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

/// A reference may be a brute force, and a generator a slow script.
constexpr double kLeastHelperSeconds = 5;
constexpr double kHelperTimeFactor = 2.5;
constexpr int kLeastHelperMegabytes = 1024;
/// A run that takes this share of its limit gains nothing from a worker.
constexpr double kWarmShareOfLimit = 0.25;
constexpr double kStartingSeconds = 0.1;

bool takes_seed(Job job) { return job == Job::kGenerator || job == Job::kPossibleGenerator; }

run::Settings with_kit(run::Settings settings, run::Kit kit, Job job) {
  const bool has_testlib = std::ranges::any_of(
      kit.companions, [](const run::Companion& each) { return each.name.ends_with(kTestlib); });
  // Leaving out what the program never calls more than halves the time to compile the header.
  if (has_testlib && job != Job::kReference &&
      std::ranges::none_of(kit.companions, &run::Companion::is_compiled))
    settings.cpp_flags = "-O1 -fwhole-program";
  settings.text = std::move(kit.text);
  settings.companions = std::move(kit.companions);
  return settings;
}

run::Settings settings_for(Job job, const run::Settings& solutions) {
  const run::Limits usual;
  return {
      .time_limit = std::max(kLeastHelperSeconds,
                             kHelperTimeFactor * solutions.time_limit.value_or(usual.cpu_seconds)),
      .memory_limit = std::max(kLeastHelperMegabytes, solutions.memory_limit.value_or(0)),
      .sandbox = solutions.sandbox,
      .language_of = solutions.language_of,
      .cpp_standard = "23",
      .input_bytes = kLargestInput,
      .output_bytes = job == Job::kReference           ? solutions.output_bytes
                      : job == Job::kPossibleGenerator ? kLargestSmallInput
                                                       : kLargestInput,
  };
}

bool finished(const run::Outcome& outcome) { return outcome.ending == run::Ending::kFinished; }

}  // namespace

Helper::Helper(Job job, Call call, const Parts& parts)
    : job_(job),
      call_(std::move(call)),
      library_(parts.library),
      settings_(settings_for(job, parts.settings)),
      cold_(parts.cold || !call_.arguments.empty()) {
  if (job == Job::kReference) settings_.input_file = parts.settings.input_file;
  if (job == Job::kValidator && call_.is_icpc) settings_.success_status = kIcpcAccepts;
  settings_.input_is_argument = takes_seed(job) && call_.arguments.empty();
}

Message Helper::name() const {
  constexpr std::array kIds{"helper.reference", "helper.generator", "helper.generator",
                            "helper.generator", "helper.validator", "helper.checker"};
  return {kIds.at(static_cast<int>(job_)), {{"file", call_.text()}}};
}

Call Helper::call_for(const std::string& input) const {
  Call call = call_;
  if (!takes_seed(job_)) return call;
  for (std::string& argument : call.arguments) argument = replaced(argument, kSeedField, input);
  if (call.arguments == call_.arguments) call.arguments.push_back(input);
  return call;
}

std::shared_ptr<const run::Program> Helper::program() const {
  const std::lock_guard lock(building_);
  if (!program_ && build_error_.empty()) {
    try {
      run::Build built = run::build(file(), with_kit(settings_, kit_of(file(), library_), job_));
      if (const auto* error = std::get_if<run::CompileError>(&built)) {
        build_error_ =
            Message("helper.no-compile", {{"helper", name()}, {"words", error->message}});
      } else {
        program_ = std::move(std::get<std::unique_ptr<run::Program>>(built));
      }
    } catch (const InputError& error) {
      build_error_ = Message("helper.no-build", {{"helper", name()}, {"cause", error.message()}});
    }
  }
  if (!program_) throw InputError(build_error_);
  return program_;
}

std::string Helper::identity() const {
  std::string all = name().id() + program()->identity() + settings_.input_file;
  for (const std::string& argument : call_.arguments) all.append(1, '\0') += argument;
  return all;
}

std::unique_ptr<run::Runner> Helper::take(std::size_t mode) const {
  const auto built = program();
  {
    const std::lock_guard lock(mutex_);
    if (auto idle = idle_.extract(mode)) return std::move(idle.mapped());
  }
  return mode == kFresh ? built->cold_runner() : built->warm_runner(built->warm_modes().at(mode));
}

void Helper::give_back(std::size_t mode, std::unique_ptr<run::Runner> runner) const {
  const std::lock_guard lock(mutex_);
  idle_.erase(idle_.begin(), idle_.lower_bound(trusted_));
  idle_.emplace(mode, std::move(runner));
}

void Helper::warm_up() const {
  std::size_t mode = 0;
  run_warm({}, mode);
}

std::vector<run::Outcome> Helper::run_warm(std::span<const std::string> inputs, std::size_t& mode,
                                           double seconds) const {
  const std::size_t modes = program()->warm_modes().size();
  while (!cold_ && (mode = trusted_) < modes) {
    if (auto runner = take(mode)) {
      runner->cut_off_after(std::min(seconds, kWarmShareOfLimit * program()->limits().cpu_seconds));
      auto outcomes = inputs.empty() ? std::vector<run::Outcome>() : runner->run(inputs);
      give_back(mode, std::move(runner));
      return outcomes;
    }
    trusted_.compare_exchange_strong(mode, mode + 1);
  }
  mode = kFresh;
  return {};
}

run::Outcome Helper::run_fresh(const std::string& input, run::Runner::Files files) const {
  auto runner = take(kFresh);
  runner->hand_over(std::move(files));
  if (!call_.arguments.empty()) runner->set_arguments(call_for(input).arguments);
  run::Outcome outcome = std::move(runner->run({&input, 1}).at(0));
  give_back(kFresh, std::move(runner));
  return outcome;
}

std::vector<run::Outcome> Helper::glance(std::span<const std::string> inputs,
                                         double seconds) const {
  std::size_t mode = 0;
  std::vector<run::Outcome> outcomes = run_warm(inputs, mode, seconds);
  if (outcomes.empty()) return {glance_fresh(inputs.front(), kStartingSeconds + seconds)};
  if (outcomes.back().ending == run::Ending::kWorkerLost) {
    outcomes.back() = glance_fresh(inputs[outcomes.size() - 1], kStartingSeconds + seconds);
    if (finished(outcomes.back())) trusted_.compare_exchange_strong(mode, mode + 1);
  }
  return outcomes;
}

run::Outcome Helper::glance_fresh(const std::string& input, double seconds, bool is_metered) const {
  auto runner = take(kFresh);
  runner->cut_off_after(seconds);
  runner->meter_input(is_metered);
  run::Outcome outcome = std::move(runner->run({&input, 1}).at(0));
  runner->cut_off_after(INFINITY);
  runner->meter_input(false);
  give_back(kFresh, std::move(runner));
  return outcome;
}

run::Outcome Helper::second_opinion(const std::string& input, std::size_t mode) const {
  run::Outcome outcome = run_fresh(input);
  if (mode != kFresh && finished(outcome)) trusted_.compare_exchange_strong(mode, mode + 1);
  return outcome;
}

std::vector<run::Outcome> Helper::screen(std::span<const std::string> inputs) const {
  std::size_t mode = 0;
  std::vector<run::Outcome> outcomes = run_warm(inputs, mode);
  if (outcomes.empty()) return {run_fresh(inputs.front())};
  if (!finished(outcomes.back()) && outcomes.back().ending != run::Ending::kCrashed)
    outcomes.back() = second_opinion(inputs[outcomes.size() - 1], mode);
  return outcomes;
}

std::vector<std::string> Helper::outputs(std::span<const std::string> inputs,
                                         run::Outcome& failure) const {
  std::size_t mode = 0;
  std::vector<std::string> texts;
  for (run::Outcome& outcome : run_warm(inputs, mode)) {
    if (finished(outcome)) texts.push_back(std::move(outcome.output));
  }
  if (!texts.empty()) return texts;
  failure = second_opinion(inputs.front(), mode);
  if (finished(failure)) texts.push_back(std::move(failure.output));
  return texts;
}

Message Helper::cause_of(const run::Outcome& outcome) const {
  const bool is_too_large = outcome.ending == run::Ending::kOutputLimit &&
                            (job_ == Job::kGenerator || job_ == Job::kSingleGenerator);
  Message cause = is_too_large
                      ? Message("input.too-large", {{"megabytes", kLargestInput >> 20}})
                      : both(verdict_on_ending(outcome, program()->limits()).second, outcome.cause);
  if (cause.empty() && job_ != Job::kChecker && job_ != Job::kValidator)
    cause = Message("helper.silent");
  if (cause.empty()) cause = Message("exit.status", {{"status", outcome.status}});
  const std::string errors = excerpt(trimmed(outcome.errors), 8, 600);
  return errors.empty() ? cause : Message("with-words", {{"main", cause}, {"words", errors}});
}

InputError Helper::fault(const run::Outcome& outcome, const Message& where) const {
  return InputError(Message("helper.failed",
                            {{"helper", name()}, {"where", where}, {"cause", cause_of(outcome)}}));
}

}  // namespace tiltjudge::programs

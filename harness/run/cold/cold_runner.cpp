#include "harness/run/cold/cold_runner.h"

#include <csignal>

#include "harness/run/build/source_text.h"
#include "harness/run/cold/causes.h"
#include "harness/run/sandbox/capture.h"
#include "harness/run/sandbox/exit_cause.h"
#include "harness/support/errors.h"
#include "harness/support/parallel.h"

namespace tiltjudge::run {
namespace {

constexpr double kBatchSeconds = 0.1;
constexpr std::size_t kShownErrorBytes = 2 << 10;

/// A stack as large as the memory limit overflows just as that limit is reached.
bool filled_memory_with_stack(const Exit& exit, const Quota& quota) {
  return exit.signal == SIGSEGV && exit.peak_kb > quota.memory_mb * 1024L * 98 / 100;
}

Ending ending_of(const Capture& run, const Quota& quota) {
  if (run.flooded) return Ending::kOutputLimit;
  // When memory runs out on a thread other than the first, Java and Python still exit with 0.
  const bool failed = !run.exit.succeeded() || run.output.empty();
  if (run.exit.excess == Excess::kMemory || filled_memory_with_stack(run.exit, quota) ||
      (failed && reports_no_memory(run.errors))) {
    return Ending::kMemoryLimit;
  }
  if (run.exit.excess == Excess::kCpu) return Ending::kCpuLimit;
  if (run.exit.excess == Excess::kWall) return Ending::kWallLimit;
  return run.exit.succeeded() ? Ending::kFinished : Ending::kCrashed;
}

/// What to say if the program never reads standard input. Empty if its source names no file.
Message missing_file_advice(const Built& built) {
  const std::string name = named_input_file(built.text);
  const fs::path file = fs::path(name).lexically_normal();
  if (name.empty() || file == fs::path(built.settings.input_file).lexically_normal()) return {};
  if (!can_be_offered(file)) return {"advice.input-file-elsewhere", {{"name", name}}};
  return {"advice.input-file", {{"name", name}, {"file", file.string()}}};
}

class ColdRunner : public Runner {
 public:
  ColdRunner(const Built& built, Command command)
      : built_(built), command_(std::move(command)), advice_(missing_file_advice(built)) {}

  std::vector<Outcome> run(std::span<const std::string> inputs) override {
    const Stopwatch batch;
    std::vector<Outcome> outcomes;
    for (const std::string& input : inputs) {
      outcomes.push_back(run_one(input));
      if (outcomes.back().ending != Ending::kFinished || batch.seconds() > kBatchSeconds) break;
    }
    return outcomes;
  }

 protected:
  const Built& built() const { return built_; }

  virtual Message cause_of(const Capture& run, Ending ending) const {
    const bool crashed = ending == Ending::kCrashed;
    const Message cause =
        both(run.output.empty() || crashed ? uncaught_exception(run.errors) : Message(),
             crashed ? cause_of_exit(run.exit, command_.quota) : Message());
    if (!reads_a_file(run)) return cause;
    return cause.empty() ? advice_ : Message("with-detail", {{"main", advice_}, {"detail", cause}});
  }

 private:
  bool reads_a_file(const Capture& run) const { return !run.read_input && !advice_.empty(); }

  Outcome run_one(const std::string& input) {
    sandbox_.empty_scratch();
    offer_input_file(built_.settings, sandbox_.scratch(), input);
    Capture run = capture(sandbox_, command_, input, built_.limits.output_bytes);
    run.errors = with_users_name(run.errors, built_.artefact.folder().native(),
                                 built_.source.filename().native(), built_.file_name);
    Outcome outcome;
    outcome.ending = ending_of(run, command_.quota);
    outcome.cause = cause_of(run, outcome.ending);
    outcome.reads_a_file = reads_a_file(run);
    outcome.output = std::move(run.output);
    outcome.errors = without_middle(std::move(run.errors), kShownErrorBytes);
    outcome.cpu_seconds = run.exit.cpu_seconds;
    outcome.wall_seconds = run.exit.wall_seconds;
    outcome.peak_kb = run.exit.peak_kb;
    return outcome;
  }

  const Built& built_;
  Command command_;
  Message advice_;
  Sandbox sandbox_;
};

class SanitizedRunner : public ColdRunner {
 public:
  using ColdRunner::ColdRunner;

 protected:
  Message cause_of(const Capture& run, Ending ending) const override {
    return ending == Ending::kCrashed ? undefined_behaviour(run.errors, built().file_name)
                                      : Message();
  }
};

}  // namespace

std::unique_ptr<Runner> cold_runner(const Built& built) {
  return std::make_unique<ColdRunner>(built, built.run);
}

std::unique_ptr<Runner> sanitized_runner(const Built& built, const Artefact& sanitized) {
  Command command = built.run;
  command.arguments = {sanitized.folder() / "program"};
  command.readable.push_back(sanitized.folder());
  // Catching abort gives a failed library assertion a stack trace, and so a line of the source.
  command.environment = {
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:allocator_may_return_null=1:print_legend=0",
      "UBSAN_OPTIONS=print_stacktrace=1"};
  command.quota.cpu_seconds *= 2;
  command.quota.wall_seconds *= 2;
  command.quota.memory_mb = 2 * command.quota.memory_mb + 256;
  return std::make_unique<SanitizedRunner>(built, std::move(command));
}

void offer_input_file(const Settings& settings, const fs::path& scratch,
                      std::string_view input) try {
  if (settings.input_file.empty()) return;
  const fs::path file = scratch / fs::path(settings.input_file).lexically_normal();
  require_folder(file.parent_path());
  write_file(file, input);
} catch (const InputError& error) {
  throw HarnessError(error.what());
}

bool can_be_offered(const fs::path& name) {
  const fs::path plain = name.lexically_normal();
  return plain.is_relative() && plain.has_filename() && plain != "." && *plain.begin() != "..";
}

}  // namespace tiltjudge::run

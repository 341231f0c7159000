#include "harness/run/cold/cold_runner.h"

#include <csignal>

#include "harness/run/build/scratch_files.h"
#include "harness/run/cold/causes.h"
#include "harness/run/sandbox/capture.h"
#include "harness/run/sandbox/exit_cause.h"
#include "harness/source/input_output.h"
#include "harness/source/language.h"
#include "harness/support/parallel.h"

namespace tiltjudge::run {
namespace {

constexpr double kBatchSeconds = 0.1;
constexpr std::size_t kLargestFeedback = 1 << 20;

/// A stack as large as the memory limit overflows just as that limit is reached.
bool filled_memory_with_stack(const Exit& exit, const Quota& quota) {
  return exit.signal == SIGSEGV && exit.peak_kb > quota.memory_mb * 1024L * 98 / 100;
}

Ending ending_of(const Capture& run, const Quota& quota, int success_status) {
  if (run.flooded) return Ending::kOutputLimit;
  const bool succeeded = run.exit.succeeded(success_status);
  // When memory runs out on a thread other than the first, Java and Python still exit with 0.
  const bool failed = !succeeded || run.output.empty();
  if (run.exit.excess == Excess::kMemory || filled_memory_with_stack(run.exit, quota) ||
      (failed && reports_no_memory(run.errors))) {
    return Ending::kMemoryLimit;
  }
  if (run.exit.excess == Excess::kCpu) return Ending::kCpuLimit;
  if (run.exit.excess == Excess::kWall) return Ending::kWallLimit;
  return succeeded ? Ending::kFinished : Ending::kCrashed;
}

/// What to say if the program never reads standard input. Empty if its source names no file.
Message missing_file_advice(const Built& built) {
  const std::string name =
      source::named_input_file(built.text, source::nearest_syntax(built.language));
  const fs::path file = fs::path(name).lexically_normal();
  const fs::path offered = fs::path(built.settings.input_file).lexically_normal();
  if (name.empty() || file == offered) return {};
  // It may be the end of a path that the program puts together, and then the file is there.
  if (!can_be_offered(file) && !offered.empty()) {
    return file.parent_path() == "/" && file.filename() == offered
               ? Message()
               : Message("advice.input-file-unreachable", {{"name", name}});
  }
  if (file.parent_path() == "/") {
    return {"advice.input-file", {{"name", name.substr(1)}, {"file", name.substr(1)}}};
  }
  if (!can_be_offered(file)) return {"advice.input-file-elsewhere", {{"name", name}}};
  return {"advice.input-file", {{"name", name}, {"file", file.string()}}};
}

class ColdRunner : public Runner {
 public:
  ColdRunner(const Built& built, Refusal fatal)
      : built_(built), command_(built.run), advice_(missing_file_advice(built)) {
    command_.fatal = fatal;
  }

  std::vector<Outcome> run(std::span<const std::string> inputs) override {
    const Stopwatch batch;
    std::vector<Outcome> outcomes;
    for (const std::string& input : inputs) {
      outcomes.push_back(outcome_of(capture_run(input)));
      if (outcomes.back().ending != Ending::kFinished || batch.seconds() > kBatchSeconds) break;
    }
    return outcomes;
  }

  Capture capture_run(const std::string& input) {
    sandbox_.empty_scratch();
    lay_out_scratch(built_, sandbox_.scratch(), input);
    command_.quota.cpu_seconds = std::min(built_.run.quota.cpu_seconds, cutoff());
    command_.quota.wall_seconds = std::min(built_.run.quota.wall_seconds, cutoff());
    command_.environment = built_.run.environment;
    lay_out_call(input);
    if (!note().empty()) command_.environment.push_back("TILTJUDGE_NOTE=" + note());
    Capture run = capture(sandbox_, command_, input, built_.limits.output_bytes, is_metered());
    run.errors = with_users_name(run.errors, built_.artefact.folder().native(),
                                 built_.source.filename().native(), built_.file_name);
    return run;
  }

 private:
  void lay_out_call(const std::string& input) {
    command_.arguments = built_.run.arguments;
    command_.quota.disk_mb = built_.run.quota.disk_mb;
    if (built_.settings.input_is_argument) command_.arguments.push_back(input);
    for (const auto& [name, bytes] : files()) {
      if (name.ends_with('/')) require_folder(sandbox_.scratch() / name);
      if (!name.ends_with('/')) write_file(sandbox_.scratch() / name, bytes);
      command_.arguments.push_back(name);
      command_.quota.disk_mb += static_cast<int>(bytes.size() >> 20);
    }
    command_.arguments.insert(command_.arguments.end(), arguments().begin(), arguments().end());
  }

  std::string written_to_folders() const try {
    std::string text;
    for (const auto& [name, bytes] : files()) {
      const fs::path folder = (sandbox_.scratch() / name).parent_path();
      if (!name.ends_with('/') || fs::is_symlink(folder)) continue;
      for (const fs::path& file : files_below(folder)) {
        if (!fs::is_symlink(file)) text += read_small_file(file, kLargestFeedback);
      }
    }
    return text;
  } catch (const std::runtime_error&) {
    return "";
  }

  Outcome outcome_of(Capture run) const {
    Outcome outcome;
    outcome.ending = ending_of(run, command_.quota, built_.settings.success_status);
    if (built_.flavour != Flavour::kSanitized) {
      explain(run, outcome);
    } else if (outcome.ending == Ending::kCrashed) {
      outcome.cause = undefined_behaviour(run.errors, built_.file_name);
    }
    outcome.line = line_of_crash(run.errors, built_.file_name);
    outcome.output = std::move(run.output) + written_to_folders();
    outcome.errors = without_middle(std::move(run.errors), built_.settings.error_bytes);
    outcome.cpu_seconds = run.exit.cpu_seconds;
    outcome.wall_seconds = run.exit.wall_seconds;
    outcome.peak_kb = run.exit.peak_kb;
    outcome.status = run.exit.status;
    outcome.unread_bytes = run.unread_bytes;
    return outcome;
  }

  void explain(const Capture& run, Outcome& outcome) const {
    const bool crashed = outcome.ending == Ending::kCrashed;
    const Message cause =
        both(run.output.empty() || crashed ? uncaught_exception(run.errors) : Message(),
             crashed ? cause_of_exit(run.exit, command_.quota) : Message());
    const bool overflowed = run.exit.excess == Excess::kDisk;
    outcome.reads_a_file = !run.read_input && !advice_.empty();
    // A crash accounts for a missing answer by itself, unless it comes from a missing file.
    const bool is_silent = run.output.empty() && (!crashed || outcome.reads_a_file);
    const std::vector<fs::path> written = overflowed || is_silent
                                              ? files_written(built_, sandbox_.scratch())
                                              : std::vector<fs::path>();
    Message writing;
    if (!written.empty()) {
      writing = Message(overflowed ? "advice.flooded-file" : "advice.output-file",
                        {{"name", written.front().string()}});
    }
    outcome.writes_a_file = !written.empty();
    const Message advice = both(outcome.reads_a_file ? advice_ : Message(), writing);
    outcome.cause = advice.empty() || cause.empty()
                        ? both(advice, cause)
                        : Message("with-detail", {{"main", advice}, {"detail", cause}});
  }

  const Built& built_;
  Command command_;
  Message advice_;
  Sandbox sandbox_;
};

}  // namespace

std::unique_ptr<Runner> cold_runner(const Built& built) {
  return std::make_unique<ColdRunner>(built, Refusal::kNone);
}

Message find_refusal(const Built& built, const std::string& input, std::string_view errors) {
  if (!built.settings.sandbox) return {};
  if (reports_a_refusal(errors)) return Message("refused.something");
  // An interpreter or a JVM tries such things by itself, and would have reported the solution's.
  if (built.run.arguments.size() > 1) return {};
  for (const auto& [refusal, id] : {std::pair{Refusal::kSharedMemory, "refused.shared-memory"},
                                    {Refusal::kSocket, "refused.socket"},
                                    {Refusal::kProcess, "refused.process"}}) {
    if (ColdRunner(built, refusal).capture_run(input).exit.signal == SIGSYS) return Message(id);
  }
  return {};
}

}  // namespace tiltjudge::run

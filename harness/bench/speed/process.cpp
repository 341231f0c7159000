#include "harness/bench/speed/process.h"

#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "harness/run/sandbox/descriptor.h"
#include "harness/run/sandbox/process_status.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/parallel.h"

namespace tiltjudge::bench {
namespace {

constexpr int kSampleMilliseconds = 5;

/// `streams` become its standard input, output and error.
pid_t spawn(Words command, const std::array<int, 3>& streams) {
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  pid_t child = 0;
  int error = posix_spawn_file_actions_init(&actions);
  for (int target = 0; error == 0 && target < std::ssize(streams); ++target) {
    error = posix_spawn_file_actions_adddup2(&actions, streams.at(target), target);
  }
  if (error == 0)
    error = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  errno = error;
  if (error != 0) throw HarnessError(with_errno("cannot start " + command[0]));
  return child;
}

/// False at the end of the output.
bool read_more(const run::Descriptor& pipe, std::string& output) {
  std::array<char, 4096> buffer{};
  const int size = run::checked(read(pipe.get(), buffer.data(), buffer.size()), "read");
  output.append(buffer.data(), size);
  return size > 0;
}

/// `wait4` would report the largest of the process and its children, so it is sampled instead.
long peak_until_output(const run::Descriptor& pipe, pid_t child) {
  const run::ProcessStatus meter(run::proc_folder(child));
  pollfd output{pipe.get(), POLLIN, 0};
  long peak_kb = 0;
  while (run::checked(poll(&output, 1, kSampleMilliseconds), "poll") == 0) {
    peak_kb = std::max(peak_kb, meter.peak_kb().value_or(0));
  }
  return peak_kb;
}

Ran run_to_end(const Words& command, std::string_view input, int worst_status, bool watch_memory) {
  const Stopwatch watch;
  run::Pipe pipe = run::make_pipe();
  const run::Descriptor errors(run::checked(memfd_create("errors", MFD_CLOEXEC), "memfd_create"));
  const pid_t child =
      spawn(command, {run::sealed_file(input).get(), pipe.write_end.get(), errors.get()});
  pipe.write_end.close();
  Ran ran;
  if (watch_memory) ran.peak_kb = peak_until_output(pipe.read_end, child);
  while (read_more(pipe.read_end, ran.output))
    ran.arrivals.emplace_back(ran.output.size(), watch.seconds());
  int status = 0;
  run::checked(waitpid(child, &status, 0), "waitpid");
  if (!WIFEXITED(status) || WEXITSTATUS(status) > worst_status) {
    throw HarnessError(command[0] +
                       " failed: " + read_file("/proc/self/fd/" + std::to_string(errors.get())));
  }
  ran.seconds = watch.seconds();
  return ran;
}

}  // namespace

double Ran::seconds_to(std::string_view text) const {
  const std::size_t place = output.rfind(text);
  for (const auto& [size, time] : arrivals) {
    if (size > place) return time;
  }
  throw HarnessError("the output lacks '" + std::string(text) + "': " + output);
}

Ran run_process(const Words& command, std::string_view input, int worst_status) {
  return run_to_end(command, input, worst_status, false);
}

Ran run_watching_memory(const Words& command) { return run_to_end(command, "", 0, true); }

}  // namespace tiltjudge::bench

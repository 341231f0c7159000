#include "harness/classroom/apart.h"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

#include "harness/run/sandbox/sandbox.h"
#include "harness/support/interrupt.h"
#include "harness/support/packing.h"

namespace tiltjudge::classroom {
namespace {

constexpr unsigned kWallPerCpuSecond = 6;

/// What the work returned, or else why it did not.
using Reply = std::pair<std::string, Message>;

void lower_limit(int resource, rlim_t most) {
  rlimit limit{};
  run::checked(getrlimit(resource, &limit), "getrlimit");
  limit.rlim_cur = std::min(limit.rlim_cur, most);
  run::checked(setrlimit(resource, &limit), "setrlimit");
}

Reply reply_within(Allowed allowed, const std::function<std::string()>& work) try {
  run::checked(prctl(PR_SET_PDEATHSIG, SIGKILL), "prctl");
  lower_limit(RLIMIT_CORE, 0);
  lower_limit(RLIMIT_CPU, allowed.cpu_seconds);
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)  // They map terabytes.
  lower_limit(RLIMIT_DATA, rlim_t{allowed.megabytes} << 20);
#endif
  alarm(kWallPerCpuSecond * allowed.cpu_seconds);
  return {work(), {}};
} catch (const std::bad_alloc&) {
  return {"", Message("reading.memory", {{"megabytes", allowed.megabytes}})};
} catch (const std::exception& error) {
  return {"", message_of(error)};
}

[[noreturn]] void reply_and_end(const std::string& bytes, const run::Descriptor& pipe) {
  for (std::string_view rest = bytes; !rest.empty();) {
    const ssize_t size = write(pipe.get(), rest.data(), rest.size());
    if (size < 0) _exit(1);
    rest.remove_prefix(size);
  }
  _exit(0);
}

std::string read_to_the_end(const run::Descriptor& pipe) {
  std::string bytes;
  std::array<char, 1 << 16> chunk{};
  std::array<pollfd, 2> events{{{pipe.get(), POLLIN, 0}, {interrupt_descriptor(), POLLIN, 0}}};
  for (ssize_t size = 1; size > 0; bytes.append(chunk.data(), size)) {
    run::await(events);
    size = run::checked(read(pipe.get(), chunk.data(), chunk.size()), "read");
  }
  return bytes;
}

int status_of_child(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  return status;
}

}  // namespace

std::string done_apart(const std::function<std::string()>& work, Allowed allowed) {
  run::Pipe pipe = run::make_pipe();
  const pid_t child = run::checked(fork(), "fork");
  if (child == 0) reply_and_end(packed(reply_within(allowed, work)), pipe.write_end);
  pipe.write_end.close();
  std::string bytes;
  try {
    bytes = read_to_the_end(pipe.read_end);
  } catch (...) {
    kill(child, SIGKILL);
    status_of_child(child);
    throw;
  }
  const int status = status_of_child(child);
  throw_if_interrupted();
  const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  if (signal == SIGXCPU || signal == SIGALRM)
    throw HarnessError(Message("reading.time", {{"seconds", allowed.cpu_seconds}}));
  if (signal != 0) throw HarnessError(Message("reading.crash", {{"signal", sigabbrev_np(signal)}}));
  auto [result, fault] = unpacked<Reply>(bytes);
  if (!fault.empty()) throw HarnessError(std::move(fault));
  return std::move(result);
}

}  // namespace tiltjudge::classroom

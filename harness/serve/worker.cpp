#include "harness/serve/worker.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "harness/run/sandbox/descriptor.h"
#include "harness/serve/limits.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/parallel.h"

namespace tiltjudge::serve {
namespace {

constexpr int kMillisecondsBetweenLooks = 50;
/// To stop its solutions in good order. After that their launchers do it.
constexpr double kSecondsToEnd = 2;

/// The server's sockets stay open across `exec`, so all descriptors but the first three are closed.
pid_t spawn_worker(std::vector<std::string>& words, int output) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  pid_t process = 0;
  const int error =
      posix_spawn(&process, "/proc/self/exe", &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  errno = error;
  if (error != 0) throw HarnessError(with_errno("posix_spawn"));
  return process;
}

/// Adds what comes within a moment. False at the end.
bool read_more(int descriptor, std::string& into) {
  pollfd watched{descriptor, POLLIN, 0};
  if (poll(&watched, 1, kMillisecondsBetweenLooks) <= 0) return true;
  std::array<char, 1 << 16> bytes{};
  const ssize_t size = read(descriptor, bytes.data(), bytes.size());
  into.append(bytes.data(), std::max<ssize_t>(size, 0));
  return size > 0 || (size < 0 && errno == EINTR);
}

/// False if it was stopped before the end.
bool pass_lines(int descriptor, const std::function<void(std::string)>& on_line,
                const std::function<bool()>& should_stop) {
  for (std::string unread; read_more(descriptor, unread);) {
    if (should_stop() || unread.size() > kMostResultBytes) return false;
    for (std::size_t end = 0; (end = unread.find('\n')) != std::string::npos;
         unread.erase(0, end + 1))
      on_line(unread.substr(0, end));
  }
  return true;
}

void stop_worker(pid_t process, int output) {
  kill(process, SIGTERM);
  const Stopwatch watch;
  for (std::string ignored; watch.seconds() < kSecondsToEnd && read_more(output, ignored);)
    ignored.clear();
  kill(process, SIGKILL);
}

}  // namespace

bool run_worker(std::vector<std::string> words, const fs::path& parent, std::string_view request,
                const std::function<void(std::string)>& on_line,
                const std::function<bool()>& should_stop) {
  const TempFolder folder(parent);
  write_file(folder.path() / kRequestFile, request);
  words.push_back(folder.path());
  run::Pipe pipe = run::make_pipe();
  const pid_t process = spawn_worker(words, pipe.write_end.get());
  pipe.write_end.close();
  const bool has_ended = pass_lines(pipe.read_end.get(), on_line, should_stop);
  if (!has_ended) stop_worker(process, pipe.read_end.get());
  int status = 0;
  while (waitpid(process, &status, 0) < 0 && errno == EINTR) continue;
  return has_ended && status == 0;
}

}  // namespace tiltjudge::serve

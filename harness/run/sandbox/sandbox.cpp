#include "harness/run/sandbox/sandbox.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <map>
#include <memory>

#include "harness/run/sandbox/syscall_filter.h"
#include "harness/support/embedded.h"
#include "harness/support/errors.h"
#include "harness/support/interrupt.h"

namespace tiltjudge {
EmbeddedFiles launcher_files();
}

namespace tiltjudge::run {
namespace {

using launcher::Word;

/// The launcher runs from memory, so it needs no folder that allows programs.
const std::string& launcher_path() {
  static const Descriptor image = [] {
    const Descriptor file =
        sealed_file(embedded_bytes(launcher_files(), "tiltjudge_launcher"), /*is_program=*/true);
    return Descriptor(checked(fcntl(file.get(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "fcntl"));
  }();
  static const std::string path = fmt::format("/proc/self/fd/{}", image.get());
  return path;
}

void check_spawn(int error) {
  errno = error;
  if (error != 0) throw HarnessError(with_errno("cannot start the launcher"));
}

/// In a session of its own, so that a signal to the harness's group leaves it to clean up.
void start_afresh(posix_spawnattr_t& attributes) {
  sigset_t signals{};
  check_spawn(posix_spawnattr_setsigmask(&attributes, &signals));
  checked(sigfillset(&signals), "sigfillset");
  check_spawn(posix_spawnattr_setsigdefault(&attributes, &signals));
  check_spawn(posix_spawnattr_setflags(
      &attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF));
}

pid_t spawn_launcher(const Descriptor& channel, std::string scratch) {
  posix_spawnattr_t attributes{};
  check_spawn(posix_spawnattr_init(&attributes));
  start_afresh(attributes);
  posix_spawn_file_actions_t actions{};
  check_spawn(posix_spawn_file_actions_init(&actions));
  const std::unique_ptr<posix_spawn_file_actions_t, int (*)(posix_spawn_file_actions_t*)> owner(
      &actions, posix_spawn_file_actions_destroy);
  check_spawn(posix_spawn_file_actions_adddup2(&actions, channel.get(), launcher::kChannel));
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    check_spawn(posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0));
  }
  std::string name = "launcher";
  const std::array<char*, 3> arguments{name.data(), scratch.data(), nullptr};
  const std::array<char*, 1> environment{};
  pid_t process = 0;
  check_spawn(posix_spawn(&process, launcher_path().c_str(), &actions, &attributes,
                          arguments.data(), environment.data()));
  return process;
}

/// By name. Only a command that is not isolated inherits anything.
std::map<std::string, std::string> environment_of(const Command& command, const fs::path& scratch) {
  std::map<std::string, std::string> variables;
  const auto set = [&](const std::string& entry) {
    variables[entry.substr(0, entry.find('='))] = entry;
  };
  set("HOME=" + scratch.string());
  set("PATH=/usr/bin:/bin");
  for (char** entry = environ; !command.isolated && *entry != nullptr; ++entry) set(*entry);
  set("TMPDIR=" + scratch.string());
  set("PWD=" + scratch.string());
  if (command.role == Role::kCompiler) set("XDG_CACHE_HOME=" + (scratch / kCompilerCache).string());
  set("LC_ALL=C.UTF-8");
  for (const std::string& entry : command.environment) set(entry);
  return variables;
}

std::string words_of(const Command& command, const fs::path& scratch) {
  std::string words;
  const auto add = [&](Word kind, const std::string& word) {
    words.append(1, static_cast<char>(kind)).append(word).append(1, '\0');
  };
  for (const std::string& argument : command.arguments) add(Word::kArgument, argument);
  for (const auto& [name, entry] : environment_of(command, scratch)) add(Word::kVariable, entry);
  for (const fs::path& path : command.readable) add(Word::kReadable, path);
  for (const fs::path& path : command.listable) add(Word::kListable, path);
  return words;
}

void send_request(const Descriptor& channel, launcher::Request request, std::string words,
                  std::span<const int> descriptors) {
  if (words.size() > launcher::kMostRequestBytes ||
      descriptors.size() > launcher::kMostDescriptors) {
    throw HarnessError("the command and its environment are too large to start");
  }
  launcher::Attachment attachment;
  std::array<iovec, 2> parts{{{&request, sizeof request}, {words.data(), words.size()}}};
  const msghdr message{
      nullptr, 0, parts.data(), parts.size(), &attachment, CMSG_SPACE(descriptors.size_bytes()), 0};
  cmsghdr* header = CMSG_FIRSTHDR(&message);
  header->cmsg_len = CMSG_LEN(descriptors.size_bytes());
  header->cmsg_level = SOL_SOCKET;
  header->cmsg_type = SCM_RIGHTS;
  std::memcpy(CMSG_DATA(header), descriptors.data(), descriptors.size_bytes());
  checked(sendmsg(channel.get(), &message, MSG_NOSIGNAL), "cannot reach the launcher");
}

[[noreturn]] void refuse_without(const std::string& feature) {
  throw InputError("error.no-isolation", {{"cause", with_errno(feature)}});
}

}  // namespace

Sandbox::Sandbox() {
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
  channel_ = Descriptor(ends[0]);
  launcher_ = spawn_launcher(Descriptor(ends[1]), scratch());
}

Sandbox::~Sandbox() {
  channel_.close();
  while (waitpid(launcher_, nullptr, 0) < 0 && errno == EINTR) continue;
}

void Sandbox::empty_scratch() const {
  std::error_code error;
  for (fs::directory_iterator it(scratch(), error), end; !error && it != end; it.increment(error)) {
    remove_tree(it->path());
  }
  if (error) throw HarnessError("cannot empty " + scratch().string() + ": " + error.message());
}

void Sandbox::start(const Command& command, std::span<const int> descriptors) {
  stop();
  launcher::Request request{command.quota, command.role, command.isolated, {}};
  if (command.isolated) request.filter = syscall_filter(command.role, command.fatal);
  send_request(channel_, request, words_of(command, scratch()), descriptors);
  running_ = true;
}

Exit Sandbox::wait() {
  std::array<pollfd, 2> events{{{channel_.get(), POLLIN, 0}, {interrupt_descriptor(), POLLIN, 0}}};
  while (running_ && events[0].revents == 0) await(events);
  return receive_exit();
}

Exit Sandbox::stop() {
  if (running_) checked(send(channel_.get(), "", 1, MSG_NOSIGNAL), "cannot reach the launcher");
  return wait();
}

Exit Sandbox::receive_exit() {
  if (!std::exchange(running_, false)) return last_exit_;
  launcher::Report report;
  if (recv(channel_.get(), &report, sizeof report, 0) != sizeof report) {
    throw HarnessError("the launcher ended unexpectedly");
  }
  if (report.failure[0] != '\0') {
    throw HarnessError(fmt::format("cannot start a process: {}", report.failure.data()));
  }
  return last_exit_ = report.exit;
}

void await(std::span<pollfd> events) {
  if (poll(events.data(), events.size(), -1) < 0 && errno != EINTR) {
    throw HarnessError(with_errno("poll"));
  }
  throw_if_interrupted();
}

void require_isolation() {
  if (syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) < 1) {
    refuse_without("Landlock");
  }
  // A kernel with filters gets as far as finding that this one is missing.
  if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr) < 0 && errno != EFAULT) {
    refuse_without("seccomp");
  }
}

}  // namespace tiltjudge::run

#include "harness/run/sandbox/launcher/confine.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstring>

#include "harness/support/errors.h"

namespace tiltjudge::run::launcher {
namespace {

// The system call filter covers all that Landlock's later versions added, so that an old kernel
// confines no less. Where they are there, they are a second wall. Older headers lack their names.
constexpr std::uint64_t kFirstRights = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1;
constexpr std::uint64_t kTruncate = 1 << 14;
constexpr std::uint64_t kDeviceControl = 1 << 15;
constexpr std::uint64_t kBindAndConnect = 3;
constexpr std::uint64_t kOwnSocketsAndSignals = 3;

struct Handled {
  std::uint64_t files = kFirstRights;
  std::uint64_t network = 0;
  std::uint64_t scopes = 0;
};

Handled handled_by_this_kernel() {
  const long version =
      syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  Handled handled;
  if (version >= 3) handled.files |= kTruncate;
  if (version >= 4) handled.network = kBindAndConnect;
  if (version >= 5) handled.files |= kDeviceControl;
  if (version >= 6) handled.scopes = kOwnSocketsAndSignals;
  return handled;
}

constexpr std::uint64_t kRead =
    LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t kChange = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
                                  LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                                  LANDLOCK_ACCESS_FS_REMOVE_DIR;
constexpr std::uint64_t kFileRights =
    LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_EXECUTE;

/// A path that cannot be reached needs no rule.
void allow(const Descriptor& rules, const char* path, std::uint64_t rights) {
  const Descriptor file(open(path, O_PATH | O_CLOEXEC));
  if (file.get() < 0 && (errno == ENOENT || errno == EACCES || errno == ENOTDIR)) return;
  struct stat status {};
  checked(fstat(checked(file.get(), path), &status), path);
  const landlock_path_beneath_attr rule{S_ISDIR(status.st_mode) ? rights : rights & kFileRights,
                                        file.get()};
  checked(syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0), path);
}

void restrict_files(Order& order) {
  const Handled handled = handled_by_this_kernel();
  const Descriptor rules(checked(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0),
                                 "landlock_create_ruleset"));
  for (const char* path : order.list(Word::kReadable)) allow(rules, path, kRead);
  for (const char* path : order.list(Word::kListable)) {
    allow(rules, path, LANDLOCK_ACCESS_FS_READ_DIR);
  }
  allow(rules, "/proc/self", kRead);
  allow(rules, "/dev/null", kFileRights);
  allow(rules, ".", kRead | kChange | (handled.files & kTruncate));
  checked(syscall(SYS_landlock_restrict_self, rules.get(), 0), "landlock_restrict_self");
}

void restrict_calls(Filter& filter) {
  for (sock_filter& instruction : filter.code) {
    if (instruction.k == kOwnProcess) instruction.k = getpid();
  }
  const sock_fprog program{filter.length, filter.code.data()};
  checked(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), "seccomp");
}

/// With no_new_privs, not even root gets them back by exec. Root keeps its way through other users'
/// folders, as under sudo a toolchain or the cache may lie there; Landlock still decides what
/// opens.
void drop_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> held{};
  checked(syscall(SYS_capget, &header, held.data()), "capget");
  const std::uint32_t kept = held[0].permitted & CAP_TO_MASK(CAP_DAC_READ_SEARCH);
  held = {{{kept, kept, 0}, {}}};
  checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "no_new_privs");
  checked(syscall(SYS_capset, &header, held.data()), "capset");
}

void set_limit(int resource, rlim_t value, bool may_be_raised = false) {
  rlimit limit{};
  checked(getrlimit(resource, &limit), "getrlimit");
  limit.rlim_cur = std::min(value, limit.rlim_max);
  if (!may_be_raised) limit.rlim_max = limit.rlim_cur;
  checked(setrlimit(resource, &limit), "setrlimit");
}

void set_limits(const Request& request) {
  const Quota& quota = request.quota;
  set_limit(RLIMIT_CORE, 0);
  for (const int resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_CPU})
    set_limit(resource, RLIM_INFINITY, /*may_be_raised=*/true);
  // Contest code raises its own stack limit and fails if it cannot; the memory limit still holds.
  set_limit(RLIMIT_STACK, static_cast<rlim_t>(quota.stack_mb) << 20, /*may_be_raised=*/true);
  // The launcher stops it sooner. This holds even if the launcher is killed.
  if (quota.cpu_seconds > 0) set_limit(RLIMIT_CPU, std::llround(quota.cpu_seconds) + 2);
  if (!request.isolated) return;
  set_limit(RLIMIT_FSIZE, static_cast<rlim_t>(quota.disk_mb) << 20);
  set_limit(RLIMIT_NOFILE, request.role == Role::kCompiler ? 1024 : 64);
}

int above_the_targets(int descriptor) {
  return checked(fcntl(descriptor, F_DUPFD_CLOEXEC, kMostDescriptors), "fcntl");
}

void place_descriptors(const std::vector<Descriptor>& descriptors) {
  std::vector<int> copies;
  copies.reserve(descriptors.size());
  for (const Descriptor& descriptor : descriptors) {
    copies.push_back(above_the_targets(descriptor.get()));
  }
  for (std::size_t target = 0; target < copies.size(); ++target) {
    checked(dup2(copies[target], static_cast<int>(target)), "dup2");
  }
}

/// A session of its own marks its descendants, and takes it away from the user's terminal.
void detach(pid_t launcher) {
  checked(setsid(), "setsid");
  checked(prctl(PR_SET_PDEATHSIG, SIGKILL), "prctl");
  if (getppid() != launcher) throw HarnessError("the launcher has gone");
  sigset_t none{};
  checked(sigprocmask(SIG_SETMASK, &none, nullptr), "sigprocmask");
}

void execute(Order& order) {
  std::vector<char*> arguments = order.list(Word::kArgument);
  std::vector<char*> environment = order.list(Word::kVariable);
  arguments.push_back(nullptr);
  environment.push_back(nullptr);
  checked(execve(arguments[0], arguments.data(), environment.data()), arguments[0]);
}

}  // namespace

void become(Order& order, pid_t launcher, int failures) {
  try {
    failures = above_the_targets(failures);
    detach(launcher);
    place_descriptors(order.descriptors);
    if (order.request.isolated) {
      drop_capabilities();
      restrict_files(order);
      restrict_calls(order.request.filter);
    }
    set_limits(order.request);
    execute(order);
  } catch (const std::exception& error) {
    if (write(failures, error.what(), std::strlen(error.what())) < 0) _exit(126);
  }
  _exit(127);
}

}  // namespace tiltjudge::run::launcher

#include "harness/run/sandbox/syscall_filter.h"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "harness/run/sandbox/descriptor.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::run {
namespace {

using launcher::Filter;

constexpr scmp_datum_t kSocketTypeBits = 0xF;

/// Calls newer than the ones reviewed for these lists look unimplemented, as on an older kernel.
constexpr unsigned kNewestReviewedCall = 450;
constexpr std::array<sock_filter, 3> kRefuseNewerCalls{{
    BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
    BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, kNewestReviewedCall, 0, 1),
    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
}};

constexpr scmp_arg_cmp has_bits(unsigned argument, scmp_datum_t mask, scmp_datum_t bits) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, bits};
}

/// The kernel ignores the upper half of an int, so the filter must too.
constexpr scmp_arg_cmp is(unsigned argument, unsigned value) {
  return has_bits(argument, 0xFFFFFFFF, value);
}

constexpr scmp_arg_cmp is_not(unsigned argument, unsigned value) {
  return {argument, SCMP_CMP_NE, value, 0};
}

class Rules {
 public:
  explicit Rules(Refusal fatal)
      : fatal_(fatal), context_(seccomp_init(SCMP_ACT_ALLOW), seccomp_release) {
    if (!context_) throw HarnessError("seccomp_init failed");
    check(seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS));
  }

  /// The error for a refusal of this kind.
  int error_for(Refusal kind) const { return kind == fatal_ ? kFatal : EPERM; }

  /// Makes each of `calls` fail with `error`, or with 0 succeed at doing nothing.
  void refuse(std::string_view calls, int error = EPERM) { add(calls, error, nullptr); }

  void refuse_if(std::string_view calls, const scmp_arg_cmp& condition, int error = EPERM) {
    add(calls, error, &condition);
  }

  /// Refuses `call` unless an argument is one of `allowed`, which ascend.
  void refuse_all_but(std::string_view call, unsigned argument, std::vector<unsigned> allowed,
                      int error) {
    refuse_if(call, {argument, SCMP_CMP_LT, allowed.front(), 0}, error);
    refuse_if(call, {argument, SCMP_CMP_GT, allowed.back(), 0}, error);
    // A rule takes one comparison of an argument, so each gap is cut into aligned blocks.
    for (std::size_t next = 1; next < allowed.size(); ++next) {
      for (unsigned value = allowed[next - 1] + 1; value < allowed[next];) {
        const unsigned size = std::min(value & -value, std::bit_floor(allowed[next] - value));
        refuse_if(call, has_bits(argument, 0xFFFFFFFF & ~(size - 1), value), error);
        value += size;
      }
    }
  }

  Filter compile() const {
    Pipe pipe = make_pipe();
    check(seccomp_export_bpf(context_.get(), pipe.write_end.get()));
    Filter filter;
    auto* rest = std::copy(kRefuseNewerCalls.begin(), kRefuseNewerCalls.end(), filter.code.begin());
    const int room = sizeof filter.code - sizeof kRefuseNewerCalls;
    const int size = checked(read(pipe.read_end.get(), rest, room), "read");
    if (size == room) throw HarnessError("the system call filter is too long");
    filter.length = kRefuseNewerCalls.size() + size / sizeof(sock_filter);
    return filter;
  }

 private:
  static constexpr int kFatal = -1;

  static void check(int result) {
    errno = -result;
    checked(result, "libseccomp");
  }

  void add(std::string_view calls, int error, const scmp_arg_cmp* condition) {
    for (const std::string_view name : split_tokens(calls)) {
      const int call = seccomp_syscall_resolve_name(std::string(name).c_str());
      if (call == __NR_SCMP_ERROR) throw HarnessError("libseccomp lacks " + std::string(name));
      check(seccomp_rule_add_array(context_.get(),
                                   error == kFatal ? SCMP_ACT_KILL_PROCESS : SCMP_ACT_ERRNO(error),
                                   call, condition != nullptr ? 1 : 0, condition));
    }
  }

  Refusal fatal_;
  std::unique_ptr<void, void (*)(void*)> context_;
};

void guard_files(Rules& rules, Role role) {
  // Compilers set modes and times on their output, and some give up if they cannot.
  rules.refuse("chmod fchmod fchmodat utime utimes futimesat utimensat",
               role == Role::kCompiler ? 0 : EPERM);
  rules.refuse(
      "chown fchown lchown fchownat truncate setxattr lsetxattr fsetxattr removexattr "
      "lremovexattr fremovexattr getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr "
      "name_to_handle_at open_by_handle_at inotify_add_watch fanotify_init quotactl quotactl_fd "
      "sync "
      "syncfs flock vhangup");
  rules.refuse("fallocate", EOPNOTSUPP);
  // Opening to read can still truncate, and Landlock would see only a read. The access mode 3
  // asks for neither reading nor writing, so Landlock would see nothing at all.
  for (const auto& [call, argument] : {std::pair{"open", 1U}, {"openat", 2U}}) {
    rules.refuse_if(call, has_bits(argument, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC));
    rules.refuse_if(call, has_bits(argument, O_ACCMODE, O_ACCMODE), EACCES);
  }
  // What is left is the questions asked of a terminal or a pipe, and flags of its own descriptors.
  rules.refuse_all_but("ioctl", 1, {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIONCLEX, FIOCLEX},
                       ENOTTY);
}

void guard_other_processes(Rules& rules) {
  rules.refuse_if("kill tgkill tkill rt_sigqueueinfo rt_tgsigqueueinfo",
                  is_not(0, launcher::kOwnProcess));
  rules.refuse_if("prlimit64 sched_setaffinity", is_not(0, 0));
  rules.refuse(
      "ptrace process_vm_readv process_vm_writev process_madvise process_mrelease kcmp "
      "pidfd_send_signal pidfd_getfd setpriority ioprio_set sched_setscheduler sched_setparam "
      "sched_setattr migrate_pages move_pages");
  for (const unsigned command : {F_SETOWN, F_SETOWN_EX, F_SETLEASE, F_NOTIFY}) {
    rules.refuse_if("fcntl", is(1, command));
  }
}

/// Java's file channels and Python's asyncio need a connected pair, which reaches nobody else. A
/// datagram pair could, and `sendmsg` could hide open files in one.
void guard_sockets(Rules& rules) {
  rules.refuse("socket", rules.error_for(Refusal::kSocket));
  rules.refuse("connect bind sendmsg sendmmsg");
  rules.refuse_if("socketpair", is_not(0, AF_UNIX));
  for (const int type : {SOCK_DGRAM, SOCK_RAW}) {
    rules.refuse_if("socketpair", has_bits(1, kSocketTypeBits, type));
  }
}

void guard_the_machine(Rules& rules) {
  rules.refuse(
      "unshare setns bpf perf_event_open userfaultfd syslog keyctl add_key request_key "
      "shmat shmctl semget semop semtimedop semctl msgget msgsnd msgrcv msgctl mq_open mq_unlink");
  rules.refuse("shmget", rules.error_for(Refusal::kSharedMemory));
  rules.refuse_if("clone", has_bits(0, CLONE_NEWUSER, CLONE_NEWUSER));
  // These hide their arguments from a filter. Libraries fall back on the older calls.
  rules.refuse("clone3 openat2 io_uring_setup pidfd_open", ENOSYS);
}

/// It must stay where the launcher can measure and kill it.
void keep_in_sight(Rules& rules, Role role) {
  rules.refuse("setsid setpgid");
  rules.refuse("memfd_create memfd_secret", rules.error_for(Refusal::kSharedMemory));
  rules.refuse_if("prctl", is(0, PR_SET_PDEATHSIG));
  rules.refuse_if("prctl", is(0, PR_SET_DUMPABLE));
  rules.refuse_if("fcntl", is(1, F_SETPIPE_SZ));
  if (role != Role::kSolution) return;
  rules.refuse_if("mmap", has_bits(3, MAP_SHARED | MAP_ANONYMOUS, MAP_SHARED | MAP_ANONYMOUS),
                  rules.error_for(Refusal::kSharedMemory));
  rules.refuse("fork vfork", rules.error_for(Refusal::kProcess));
  rules.refuse_if("clone", has_bits(0, CLONE_THREAD, 0), rules.error_for(Refusal::kProcess));
}

Filter filter_for(Role role, Refusal fatal) {
  Rules rules(fatal);
  guard_files(rules, role);
  guard_other_processes(rules);
  guard_sockets(rules);
  guard_the_machine(rules);
  keep_in_sight(rules, role);
  return rules.compile();
}

}  // namespace

const Filter& syscall_filter(Role role, Refusal fatal) {
  static std::mutex mutex;
  static std::map<std::pair<Role, Refusal>, Filter> filters;
  const std::lock_guard lock(mutex);
  const auto found = filters.find({role, fatal});
  if (found != filters.end()) return found->second;
  return filters[{role, fatal}] = filter_for(role, fatal);
}

}  // namespace tiltjudge::run

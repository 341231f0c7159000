// The launcher: starts commands in its working folder, one at a time, and holds them to a quota.
//
// It is a program of its own for three reasons. A child's peak memory includes its parent's size
// at the fork, so the parent must be small. A child dies with the thread that forked it, and here
// there is only one. And it outlives a killed harness just long enough to clean up.
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "harness/run/sandbox/launcher/confine.h"
#include "harness/run/sandbox/launcher/usage.h"
#include "harness/run/sandbox/process_status.h"
#include "harness/support/files.h"
#include "harness/support/parallel.h"

namespace tiltjudge::run::launcher {
namespace {

constexpr int kMeasureEveryMs = 10;
constexpr int kMeasureSessionEveryMs = 50;

Excess excess_of(const Exit& exit, const Quota& quota) {
  if (exit.peak_kb > quota.memory_mb * 1024L) return Excess::kMemory;
  if (quota.cpu_seconds > 0 && exit.cpu_seconds > quota.cpu_seconds) return Excess::kCpu;
  return exit.signal == SIGXFSZ ? Excess::kDisk : Excess::kNone;
}

double seconds(const timeval& time) { return time.tv_sec + time.tv_usec / 1e6; }

/// A started command, with all its descendants. None outlives this object.
class Child {
 public:
  Child(pid_t leader, const Request& request) : leader_(leader), request_(request) {}
  ~Child() {
    if (!reaped_) kill_all();
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// Until it ends, exceeds its quota, or the harness speaks or goes.
  void watch(const Descriptor& child_signals) {
    std::array<pollfd, 2> events{{{kChannel, POLLIN, 0}, {child_signals.get(), POLLIN, 0}}};
    const int period = alone() ? kMeasureEveryMs : kMeasureSessionEveryMs;
    while (exit_.excess == Excess::kNone) {
      checked(poll(events.data(), events.size(), period), "poll");
      signalfd_siginfo signal{};
      if (events[1].revents != 0) checked(read(events[1].fd, &signal, sizeof signal), "read");
      if (events[0].revents != 0 || ended()) return;
      exit_.excess = measure();
    }
  }

  Exit finish() {
    kill_all();
    int status = 0;
    rusage usage{};
    checked(wait4(leader_, &status, 0, &usage), "wait4");
    reaped_ = true;
    exit_.wall_seconds = clock_.seconds();
    exit_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    exit_.status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    note({seconds(usage.ru_utime) + seconds(usage.ru_stime), usage.ru_maxrss});
    if (exit_.excess == Excess::kNone) exit_.excess = excess_of(exit_, request_.quota);
    while (waitpid(-leader_, nullptr, 0) > 0) continue;  // Orphans come to the launcher.
    return exit_;
  }

 private:
  bool alone() const { return request_.isolated && request_.role == Role::kSolution; }

  /// Does not reap it, so that its id stays ours to signal.
  bool ended() const {
    siginfo_t info{};
    checked(waitid(P_PID, leader_, &info, WEXITED | WNOHANG | WNOWAIT), "waitid");
    return info.si_pid != 0;
  }

  /// The leader first, as it may not have made its group yet. Either may be gone already.
  void kill_all() const {
    kill(leader_, SIGKILL);
    kill(-leader_, SIGKILL);
  }

  void note(const Usage& usage) {
    exit_.cpu_seconds = std::max(exit_.cpu_seconds, usage.cpu_seconds);
    exit_.peak_kb = std::max(exit_.peak_kb, usage.memory_kb);
  }

  /// Time spent waiting for a busy core is not its own.
  bool is_overdue(const std::vector<pid_t>& members) const {
    const double overtime = clock_.seconds() - request_.quota.wall_seconds;
    if (request_.quota.wall_seconds == 0 || overtime <= 0) return false;
    // A wait is on record only once it is over, so one that is under way must not be cut short.
    return std::ranges::none_of(members, [&](pid_t member) {
      return seconds_kept_waiting(member) >= overtime ||
             ProcessStatus(proc_folder(member)).is_runnable();
    });
  }

  Excess measure() {
    const Quota& quota = request_.quota;
    const auto members = alone() ? std::vector{leader_} : session_members(leader_);
    const Usage usage = usage_of(members);
    note(usage);
    if (const Excess excess = excess_of(exit_, quota); excess != Excess::kNone) return excess;
    if (is_overdue(members)) return Excess::kWall;
    if (!request_.isolated) return Excess::kNone;
    if (usage.threads > quota.threads) return Excess::kThreads;
    return scratch_exceeds(members, long{quota.disk_mb} << 20) ? Excess::kDisk : Excess::kNone;
  }

  pid_t leader_;
  const Request& request_;
  Stopwatch clock_;
  Exit exit_;
  bool reaped_ = false;
};

Report carry_out(Order& order, const Descriptor& child_signals) {
  Report report;
  try {
    Pipe failures = make_pipe();
    const pid_t launcher = getpid();
    const pid_t leader = checked(fork(), "fork");
    if (leader == 0) become(order, launcher, failures.write_end.get());
    Child child(leader, order.request);
    order.descriptors.clear();
    failures.write_end.close();
    child.watch(child_signals);
    report.exit = child.finish();
    checked(read(failures.read_end.get(), &report.failure, report.failure.size() - 1), "read");
  } catch (const std::exception& error) {
    std::strncpy(report.failure.data(), error.what(), report.failure.size() - 1);
  }
  return report;
}

Descriptor watch_child_signals() {
  sigset_t signals{};
  checked(sigaddset(&signals, SIGCHLD), "sigaddset");
  checked(sigprocmask(SIG_BLOCK, &signals, nullptr), "sigprocmask");
  return Descriptor(checked(signalfd(-1, &signals, SFD_CLOEXEC), "signalfd"));
}

/// Should the machine run out of memory, the kernel picks our children before the user's work.
/// Some containers refuse this, and the quota holds without it.
bool volunteer_for_the_oom_killer() {
  const Descriptor score(open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC));
  return score.get() >= 0 && write(score.get(), "1000", 4) > 0;
}

void serve() {
  closefrom(STDERR_FILENO + 1);
  checked(prctl(PR_SET_NAME, "launcher"), "prctl");
  checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "prctl");
  volunteer_for_the_oom_killer();
  const Descriptor child_signals = watch_child_signals();
  while (auto order = receive_order()) {
    const Report report = carry_out(*order, child_signals);
    if (send(kChannel, &report, sizeof report, MSG_NOSIGNAL) < 0) return;
  }
}

}  // namespace
}  // namespace tiltjudge::run::launcher

/// The one argument is the scratch folder, which goes when the launcher does.
int main(int argc, char** argv) try {
  if (argc != 2 || chdir(argv[1]) != 0) return 2;
  tiltjudge::run::launcher::serve();
  tiltjudge::remove_tree(argv[1]);
  return 0;
} catch (const std::exception&) {
  return 1;
}

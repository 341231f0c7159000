#include "harness/run/warm/session.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "harness/support/errors.h"
#include "harness/support/interrupt.h"
#include "harness/support/parallel.h"

namespace tiltjudge::run {
namespace {

/// The first wait outlasts an ordinary batch.
constexpr int kWatchMilliseconds = 40;
constexpr int kWatchAgainMilliseconds = 15;
constexpr double kStartSeconds = 30;

Descriptor memory_file(const char* name) {
  return Descriptor(checked(memfd_create(name, MFD_CLOEXEC), "memfd_create"));
}

void never_block(const Descriptor& end) { checked(fcntl(end.get(), F_SETFL, O_NONBLOCK), "fcntl"); }

}  // namespace

Session::Session(Sandbox& sandbox, const Command& command, const Limits& limits)
    : sandbox_(sandbox),
      limits_(limits),
      exchange_(limits),
      input_(memory_file("input")),
      output_(memory_file("output")) {
  never_block(wake_.write_end);
  never_block(idle_.read_end);
  const Descriptor sink(checked(open("/dev/null", O_WRONLY | O_CLOEXEC), "open /dev/null"));
  // In the order of `WorkerDescriptor`.
  const std::array descriptors{input_.get(),
                               output_.get(),
                               sink.get(),
                               exchange_.request_file().descriptor(),
                               exchange_.reply_file().descriptor(),
                               wake_.read_end.get(),
                               idle_.write_end.get()};
  sandbox_.start(command, descriptors);
}

bool Session::comes_up() {
  const Stopwatch watch;
  Event event = Event::kNone;
  while (event == Event::kNone && watch.seconds() < kStartSeconds)
    event = next_event(kWatchMilliseconds);
  if (event != Event::kIdle) return false;
  // With a false id, a worker would still be held to the wall time and the sandbox's memory quota.
  meter_ = ProcessStatus(static_cast<pid_t>(process_id_));
  cpu_before_batch_ = meter_.cpu_seconds().value_or(0);
  return true;
}

std::vector<Outcome> Session::run(std::span<const std::string> inputs, const std::string& note,
                                  double cutoff) {
  over_ = true;  // It stays so if an exception leaves the worker in mid-batch.
  const Stopwatch watch;
  const std::uint32_t size = exchange_.post(inputs, note);
  const bool woken = write(wake_.write_end.get(), &size, sizeof size) == sizeof size;
  const std::optional<Ending> failure = woken ? watch_batch(cutoff) : Ending::kWorkerLost;
  return failure ? outcomes_cut_short(*failure)
                 : outcomes_of_whole_batch(own_seconds(watch.seconds(), limits_.wall_seconds()));
}

std::size_t Session::unclaimed_output() const {
  struct stat status {};
  checked(fstat(output_.get(), &status), "fstat");
  return status.st_size;
}

Session::Event Session::next_event(int milliseconds) {
  std::array<pollfd, 3> watched{{{idle_.read_end.get(), POLLIN, 0},
                                 {sandbox_.ended_descriptor(), POLLIN, 0},
                                 {interrupt_descriptor(), POLLIN, 0}}};
  if (poll(watched.data(), watched.size(), milliseconds) < 0 && errno != EINTR) {
    throw HarnessError(with_errno("poll"));
  }
  throw_if_interrupted();
  const auto& [idle, ended, interrupt] = watched;
  if (idle.revents == 0) return ended.revents == 0 ? Event::kNone : Event::kEnded;
  const bool whole = read(idle.fd, &process_id_, sizeof process_id_) == sizeof process_id_;
  return whole ? Event::kIdle : Event::kEnded;
}

double Session::own_seconds(double wall_seconds, double wall_limit) const {
  const bool matters = wall_seconds > kSureShareOfLimit * wall_limit;
  return matters ? wall_seconds - seconds_kept_waiting(process_id_) : wall_seconds;
}

std::optional<Ending> Session::watch_batch(double cutoff) {
  const double cpu_limit = std::min(limits_.cpu_seconds, cutoff);
  const double wall_limit = std::min(limits_.wall_seconds(), cutoff);
  const Stopwatch watch;
  for (int wait = kWatchMilliseconds;; wait = kWatchAgainMilliseconds) {
    const Event event = next_event(wait);
    if (event == Event::kIdle) return std::nullopt;
    if (unclaimed_output() > limits_.output_bytes) return Ending::kOutputLimit;
    if (event == Event::kEnded) return Ending::kWorkerLost;
    if (meter_.cpu_seconds() > cpu_before_batch_ + cpu_limit) return Ending::kCpuLimit;
    if (own_seconds(watch.seconds(), wall_limit) > wall_limit) return Ending::kWallLimit;
  }
}

std::optional<Ending> Session::measure_batch(double wall_seconds) {
  const std::optional<double> cpu_seconds = meter_.cpu_seconds();
  const std::optional<long> peak_kb = meter_.peak_kb();
  if (!cpu_seconds || !peak_kb) return Ending::kWorkerLost;
  const double cpu_used = *cpu_seconds - std::exchange(cpu_before_batch_, *cpu_seconds);
  const double cpu_share = cpu_used / limits_.cpu_seconds;
  const double memory_share = *peak_kb / 1024.0 / limits_.memory_mb;
  if (memory_share > 1) return Ending::kMemoryLimit;
  if (cpu_share > 1) return Ending::kCpuLimit;
  const double share = std::max({cpu_share, memory_share, wall_seconds / limits_.wall_seconds()});
  if (share > kSureShareOfLimit) return Ending::kWorkerLost;
  return std::nullopt;
}

std::vector<Outcome> Session::outcomes_cut_short(Ending failure) {
  const double cpu_seconds = meter_.cpu_seconds().value_or(cpu_before_batch_) - cpu_before_batch_;
  if (sandbox_.stop().excess == Excess::kMemory) failure = Ending::kMemoryLimit;
  std::vector<Outcome> outcomes = exchange_.replies();
  // The blame goes to the first input without a reply, or to the last if none was due.
  const bool none_due = !outcomes.empty() && (outcomes.size() == exchange_.posted() ||
                                              outcomes.back().ending != Ending::kFinished);
  if (none_due) outcomes.pop_back();
  outcomes.push_back(ended_as(failure));
  outcomes.back().cpu_seconds = cpu_seconds;
  return outcomes;
}

std::vector<Outcome> Session::outcomes_of_whole_batch(double wall_seconds) {
  std::vector<Outcome> outcomes = exchange_.replies();
  if (outcomes.empty()) return {ended_as(Ending::kWorkerLost)};
  // An input that comes near a limit outlasts the time of the batch, and so is its last.
  const double cpu_before = cpu_before_batch_;
  const std::optional<Ending> excess = measure_batch(wall_seconds);
  if (excess) outcomes.back() = ended_as(*excess);
  outcomes.back().cpu_seconds = cpu_before_batch_ - cpu_before;
  over_ = excess || outcomes.back().ending == Ending::kWorkerLost;
  return outcomes;
}

}  // namespace tiltjudge::run

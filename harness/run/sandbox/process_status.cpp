#include "harness/run/sandbox/process_status.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace tiltjudge::run {
namespace {

Descriptor open_entry(const std::filesystem::path& path) {
  return Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC));
}

std::string text_of(const Descriptor& entry) {
  std::array<char, 8192> buffer;
  const ssize_t size = pread(entry.get(), buffer.data(), buffer.size(), 0);
  return {buffer.data(), size < 0 ? 0 : static_cast<std::size_t>(size)};
}

/// Searched from the end: the process chooses its own name, which comes first.
std::optional<long> field(const std::string& status, const std::string& name) {
  const auto at = status.rfind('\n' + name + ':');
  if (at == std::string::npos) return std::nullopt;
  return std::strtol(&status[at + name.size() + 2], nullptr, 10);
}

}  // namespace

std::filesystem::path proc_folder(long process) { return "/proc/" + std::to_string(process); }

double seconds_kept_waiting(long process) {
  unsigned long long longest = 0;
  std::error_code error;
  for (std::filesystem::directory_iterator it(proc_folder(process) / "task", error), end;
       !error && it != end; it.increment(error)) {
    unsigned long long nanoseconds = 0;
    const std::string line = text_of(open_entry(it->path() / "schedstat"));
    if (std::sscanf(line.c_str(), "%*s %llu", &nanoseconds) != 1) continue;
    longest = std::max(longest, nanoseconds);
  }
  return static_cast<double>(longest) / 1e9;
}

ProcessStatus::ProcessStatus(const std::filesystem::path& folder)
    : stat_(open_entry(folder / "stat")), status_(open_entry(folder / "status")) {}

ProcessStatus::ProcessStatus(pid_t process) : ProcessStatus(proc_folder(process)) {
  if (clockid_t clock{}; clock_getcpuclockid(process, &clock) == 0) clock_ = clock;
}

std::optional<double> ProcessStatus::cpu_seconds() const {
  const std::string line = text_of(stat_);
  const auto name_end = line.rfind(')');
  std::array<long, 4> ticks{};  // utime, stime, cutime and cstime in proc(5).
  if (name_end == std::string::npos ||
      std::sscanf(&line[name_end], ") %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld",
                  &ticks[0], &ticks[1], &ticks[2], &ticks[3]) != 4) {
    return std::nullopt;
  }
  const auto seconds = [](long count) { return static_cast<double>(count) / sysconf(_SC_CLK_TCK); };
  timespec exact{};
  const bool is_exact = clock_ && clock_gettime(*clock_, &exact) == 0;
  return seconds(ticks[2] + ticks[3]) +
         (is_exact ? exact.tv_sec + exact.tv_nsec / 1e9 : seconds(ticks[0] + ticks[1]));
}

std::optional<long> ProcessStatus::peak_kb() const { return field(text_of(status_), "VmHWM"); }

std::optional<long> ProcessStatus::memory_kb() const {
  const std::string status = text_of(status_);
  const std::optional<long> resident = field(status, "VmRSS");
  if (!resident) return std::nullopt;
  return *resident + field(status, "VmPTE").value_or(0) + field(status, "VmSwap").value_or(0);
}

bool ProcessStatus::is_runnable() const {
  return text_of(status_).find("\nState:\tR") != std::string::npos;
}

std::optional<long> ProcessStatus::threads() const { return field(text_of(status_), "Threads"); }

}  // namespace tiltjudge::run

#include "harness/run/launcher/meter.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "harness/run/descriptor.h"
#include "harness/support/files.h"

namespace tiltjudge::run::launcher {
namespace {

/// Charging this much for every file bounds their number too.
constexpr long kLeastFileBytes = 16 << 10;

fs::path proc_folder(pid_t process) { return "/proc/" + std::to_string(process); }

std::string proc_text(const fs::path& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 8192> buffer{};
  const ssize_t size = file.get() < 0 ? 0 : read(file.get(), buffer.data(), buffer.size());
  return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    entries.push_back(it->path());
  }
  return entries;
}

long field(const std::string& status, const std::string& name) {
  const auto at = status.find("\n" + name + ":");
  return at == std::string::npos ? 0 : std::strtol(&status[at + name.size() + 2], nullptr, 10);
}

long memory_kb(const std::string& status) {
  return field(status, "VmRSS") + field(status, "VmPTE") + field(status, "VmSwap");
}

/// A process whose first thread has ended shows its memory only through the other threads.
long memory_kb_of_threads(pid_t process) {
  for (const fs::path& thread : entries_of(proc_folder(process) / "task")) {
    if (const long used = memory_kb(proc_text(thread / "status")); used > 0) return used;
  }
  return 0;
}

/// Its own, and that of the children it has waited for.
double cpu_seconds(pid_t process) {
  const std::string line = proc_text(proc_folder(process) / "stat");
  const auto name_end = line.rfind(')');
  std::array<long, 4> ticks{};
  if (name_end == std::string::npos ||
      std::sscanf(&line[name_end], ") %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld",
                  &ticks[0], &ticks[1], &ticks[2], &ticks[3]) != 4) {
    return 0;
  }
  return static_cast<double>(ticks[0] + ticks[1] + ticks[2] + ticks[3]) / sysconf(_SC_CLK_TCK);
}

long charge(const struct stat& file) { return std::max<long>(file.st_size, kLeastFileBytes); }

long deleted_bytes(pid_t process) {
  struct stat scratch {};
  checked(stat(".", &scratch), "stat");
  long bytes = 0;
  for (const fs::path& link : entries_of(proc_folder(process) / "fd")) {
    struct stat file {};
    if (stat(link.c_str(), &file) != 0) continue;
    if (file.st_nlink == 0 && file.st_dev == scratch.st_dev) bytes += charge(file);
  }
  return bytes;
}

}  // namespace

std::vector<pid_t> session_members(pid_t leader) {
  std::vector<pid_t> members;
  for (const fs::path& entry : entries_of("/proc")) {
    const auto process = static_cast<pid_t>(std::strtol(entry.filename().c_str(), nullptr, 10));
    if (process > 0 && getsid(process) == leader) members.push_back(process);
  }
  return members;
}

Usage usage_of(const std::vector<pid_t>& processes) {
  Usage usage;
  for (const pid_t process : processes) {
    const std::string status = proc_text(proc_folder(process) / "status");
    const long memory = memory_kb(status);
    usage.memory_kb += memory > 0 ? memory : memory_kb_of_threads(process);
    usage.threads += field(status, "Threads");
    usage.cpu_seconds += cpu_seconds(process);
  }
  return usage;
}

bool scratch_exceeds(const std::vector<pid_t>& processes, long bytes) {
  long used = 0;
  for (const pid_t process : processes) used += deleted_bytes(process);
  std::error_code error;
  for (fs::recursive_directory_iterator it(".", error), end; !error && it != end && used <= bytes;
       it.increment(error)) {
    struct stat file {};
    if (lstat(it->path().c_str(), &file) != 0 && errno != ENOENT) return true;
    used += charge(file);
  }
  return used > bytes || (error && error != std::errc::no_such_file_or_directory);
}

}  // namespace tiltjudge::run::launcher

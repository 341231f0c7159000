#include "harness/run/sandbox/launcher/usage.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <string>

#include "harness/run/sandbox/descriptor.h"
#include "harness/run/sandbox/process_status.h"
#include "harness/support/files.h"

namespace tiltjudge::run::launcher {
namespace {

/// Charging this much for every file bounds their number too.
constexpr long kLeastFileBytes = 16 << 10;
/// Measuring and removing take time with the square of the depth.
constexpr int kDeepestFolder = 64;

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    entries.push_back(it->path());
  }
  return entries;
}

/// A process whose first thread has ended shows its memory only through the other threads.
long memory_kb_of_threads(pid_t process) {
  for (const fs::path& thread : entries_of(proc_folder(process) / "task")) {
    if (const auto used = ProcessStatus(thread).memory_kb()) return *used;
  }
  return 0;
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
    const ProcessStatus status(proc_folder(process));
    const std::optional<long> memory = status.memory_kb();
    usage.memory_kb += memory ? *memory : memory_kb_of_threads(process);
    usage.threads += status.threads().value_or(0);
    usage.cpu_seconds += status.cpu_seconds().value_or(0);
  }
  return usage;
}

bool scratch_exceeds(const std::vector<pid_t>& processes, long bytes) {
  long used = 0;
  for (const pid_t process : processes) used += deleted_bytes(process);
  std::error_code error;
  for (fs::recursive_directory_iterator it(".", error), end; !error && it != end && used <= bytes;
       it.increment(error)) {
    if (it.depth() > kDeepestFolder) return true;
    struct stat file {};
    if (lstat(it->path().c_str(), &file) != 0 && errno != ENOENT) return true;
    used += charge(file);
  }
  return used > bytes || (error && error != std::errc::no_such_file_or_directory);
}

}  // namespace tiltjudge::run::launcher

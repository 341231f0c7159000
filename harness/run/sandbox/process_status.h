// What a running process has used so far, as /proc tells it. The launcher shares this.
#pragma once

#include <ctime>
#include <filesystem>
#include <optional>
#include <string_view>

#include "harness/run/sandbox/descriptor.h"

namespace tiltjudge::run {

std::filesystem::path proc_folder(long process);

/// The longest that a living thread of `process` has spent ready to run with no core free.
double seconds_kept_waiting(long process);

/// Each reading is missing once the process is gone, even if another has taken its id.
class ProcessStatus {
 public:
  ProcessStatus() = default;
  /// `folder` is that of a process, or of one of its threads.
  explicit ProcessStatus(const std::filesystem::path& folder);
  /// This one knows the time of the process itself exactly, and not in ticks of 10 ms.
  explicit ProcessStatus(pid_t process);

  /// Of all its threads, and of the children that it has waited for.
  std::optional<double> cpu_seconds() const;
  std::optional<long> peak_kb() const;
  /// Resident or swapped, with the page tables.
  std::optional<long> memory_kb() const;
  std::optional<long> threads() const;
  /// Running, or ready to.
  bool is_runnable() const;

 private:
  Descriptor stat_;
  Descriptor status_;
  std::optional<clockid_t> clock_;
};

}  // namespace tiltjudge::run

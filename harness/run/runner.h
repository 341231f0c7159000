// Running a built solution: bytes in, bytes out.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "harness/support/message.h"

namespace tiltjudge::run {

/// Per input. The stack may be as large as the memory limit.
struct Limits {
  double cpu_seconds = 2;
  int memory_mb = 512;
  std::size_t output_bytes = 1 << 20;
  std::size_t input_bytes = 1 << 19;

  double wall_seconds() const { return 3 * cpu_seconds; }
};

enum class Ending : std::uint8_t {
  kFinished,  ///< The exit status of success, within every limit.
  kCrashed,   ///< A signal or another exit status.
  kCpuLimit,
  kWallLimit,
  kMemoryLimit,
  kOutputLimit,
  kWorkerLost,  ///< Warm runners only: no answer that can be believed. Ask a cold runner.
};

struct Outcome {
  Ending ending = Ending::kFinished;
  std::string output;
  std::string errors;  ///< Standard error, cut to a few KiB. A warm runner may leave it empty.
  Message cause;       ///< For `kCrashed`: the signal, exit status or exception, in one line.
  int line = 0;        ///< Of the source, where a cold run's runtime says that it crashed.
  bool writes_a_file = false;  ///< Instead of standard output, as `cause` explains.
  bool reads_a_file = false;   ///< Instead of standard input, as `cause` explains. Cold runs only.
  double cpu_seconds = 0;      ///< A warm runner puts that of a whole batch on its last outcome.
  double wall_seconds = 0;     ///< This and `peak_kb` come from cold runs only.
  long peak_kb = 0;
  int status = 0;        ///< The exit status of a cold run; 0 if a signal ended it.
  int unread_bytes = 0;  ///< As `MeteredInput` counts them, if the input was one.
};

/// Serves one thread at a time, not always the same one. Its processes and files go with it.
class Runner {
 public:
  virtual ~Runner() = default;

  /// The outcomes of a non-empty prefix of `inputs`, in order. It stops after the first outcome
  /// that is not `kFinished`, and may stop early to return within about a tenth of a second.
  /// It can be called again after any outcome. Throws `HarnessError` and `Interrupted`.
  virtual std::vector<Outcome> run(std::span<const std::string> inputs) = 0;

  /// A short text for the runs that follow, which instrumented code finds in the variable
  /// TILTJUDGE_NOTE. In Java it may be the property of that name instead, and in C
  /// `tiltjudge_note()`.
  void set_note(std::string note) { note_ = std::move(note); }

  /// The runs that follow find these files in their folder, and get the names as arguments. A name
  /// that ends in a slash is an empty folder, and what a run writes there is added to its output.
  /// Cold runners only. The bytes must outlive the runs.
  using Files = std::vector<std::pair<std::string, std::string_view>>;
  void hand_over(Files files) { files_ = std::move(files); }
  /// The runs that follow get these after the names of the files. Cold runners only.
  void set_arguments(std::vector<std::string> arguments) { arguments_ = std::move(arguments); }

  /// The runs that follow end after so many seconds, of CPU or wall time, as if at a limit.
  void cut_off_after(double seconds) { cutoff_ = seconds; }

  /// Whether the runs that follow get their input as a `MeteredInput`. Cold runners only.
  void meter_input(bool is_metered) { is_metered_ = is_metered; }

 protected:
  bool is_metered() const { return is_metered_; }
  const std::string& note() const { return note_; }
  double cutoff() const { return cutoff_; }
  const Files& files() const { return files_; }
  const std::vector<std::string>& arguments() const { return arguments_; }

 private:
  std::string note_;
  Files files_;
  std::vector<std::string> arguments_;
  double cutoff_ = INFINITY;
  bool is_metered_ = false;
};

}  // namespace tiltjudge::run

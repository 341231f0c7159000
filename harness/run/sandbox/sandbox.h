// A scratch folder in which commands run confined, one at a time.
//
// Each sandbox has a launcher (launcher/main.cpp): a small process that starts the commands, holds
// them to their quota, and kills them when this object or the whole harness goes away.
#pragma once

#include <poll.h>
#include <sys/types.h>

#include <span>

#include "harness/run/sandbox/command.h"
#include "harness/run/sandbox/descriptor.h"
#include "harness/support/files.h"

namespace tiltjudge::run {

/// Serves one thread at a time, not always the same one. Failures throw `HarnessError`.
class Sandbox {
 public:
  Sandbox();
  /// Kills what still runs, waits until it is gone, and removes the scratch folder.
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  /// The commands' working folder, and the only place where they can write.
  const fs::path& scratch() const { return scratch_.path(); }
  void empty_scratch() const;

  /// Stops the previous command, and starts this one with `descriptors[i]` as its descriptor i.
  /// Give three to sixteen; close your copies of its pipe ends afterwards.
  void start(const Command& command, std::span<const int> descriptors);

  /// To `poll`: readable once the command has ended, by itself or for going over its quota.
  int ended_descriptor() const { return channel_.get(); }

  /// Waits for the command's end. Throws `HarnessError` if it never started, and `Interrupted`.
  Exit wait();

  /// Kills the command and its descendants, if they still run, and then does as `wait`.
  Exit stop();

 private:
  Exit receive_exit();

  TempFolder scratch_;
  Descriptor channel_;
  pid_t launcher_ = 0;
  bool running_ = false;
  Exit last_exit_;
};

/// One `poll` with no timeout; put `interrupt_descriptor()` among `events`. Throws `Interrupted`.
void await(std::span<pollfd> events);

/// Throws `InputError`, naming --no-sandbox, unless the kernel has Landlock and seccomp.
void require_isolation();

}  // namespace tiltjudge::run

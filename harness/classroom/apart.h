// Work on a stranger's files, in a process of its own that may crash or be stopped.
#pragma once

#include <functional>
#include <string>

namespace tiltjudge::classroom {

struct Allowed {
  unsigned cpu_seconds = 20;
  unsigned megabytes = 1024;
};

/// What `work` returns in a forked child. No other thread may be running. Throws `HarnessError` if
/// the child throws, crashes or goes over a limit, and `Interrupted`.
std::string done_apart(const std::function<std::string()>& work, Allowed allowed = {});

}  // namespace tiltjudge::classroom

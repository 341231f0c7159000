// Running one function on several threads, and telling the time.
#pragma once

#include <chrono>
#include <functional>

namespace tiltjudge {

/// The cores this process may use.
int available_cores();

/// Calls `work(0)` to `work(jobs - 1)` at once, the first on this thread, and waits for all.
/// Then rethrows the first exception that any of them threw.
void run_on_threads(int jobs, const std::function<void(int)>& work);

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

}  // namespace tiltjudge

#include "harness/support/parallel.h"

#include <sched.h>

#include <mutex>
#include <thread>
#include <vector>

namespace tiltjudge {

int available_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void run_on_threads(int jobs, const std::function<void(int)>& work) {
  std::mutex mutex;
  std::exception_ptr first;
  const auto guarded = [&](int job) {
    try {
      work(job);
    } catch (...) {
      const std::lock_guard lock(mutex);
      if (!first) first = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> threads;
    for (int job = 1; job < jobs; ++job) threads.emplace_back(guarded, job);
    guarded(0);
  }
  if (first) std::rethrow_exception(first);
}

}  // namespace tiltjudge

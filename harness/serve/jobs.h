// The jobs that wait, run and have ended. Only someone who knows the id of one can learn of it.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

#include "harness/serve/fair_queue.h"
#include "harness/serve/limits.h"
#include "harness/support/parallel.h"

namespace tiltjudge::serve {

enum class State : std::uint8_t {
  kWaiting,
  kRunning,
  kDone,
  kCancelled,
  kAbandoned,
  kTimedOut,
  kRefused,
  kFailed
};

struct JobView {
  State state = State::kWaiting;
  std::size_t place = 0;  ///< In the queue, from 1.
  std::uint64_t version = 0;
  std::string found = {};  ///< The last line of its worker.
};

/// Does a request, as `run_worker` does.
using Work =
    std::function<bool(std::string_view request, const std::function<void(std::string)>& on_line,
                       const std::function<bool()>& should_stop)>;

/// Safe to use from several threads.
class Jobs {
 public:
  Jobs(const Limits& limits, Work work);
  /// Stops those that run, and waits for them.
  ~Jobs();
  Jobs(const Jobs&) = delete;
  Jobs& operator=(const Jobs&) = delete;

  /// Its id; nothing if the queue is full.
  std::optional<std::string> add(std::string request, const std::string& owner);
  /// Waits up to `seconds` for a version after `seen`, and counts as a sign of life. Nothing if
  /// there is no such job, or no more.
  std::optional<JobView> look(const std::string& id, std::uint64_t seen, double seconds);
  /// False if there is no such job.
  bool cancel(const std::string& id);

 private:
  struct Job {
    std::string request;
    JobView view = {.version = 1};
    bool is_cancelled = false;
    Stopwatch since_seen = {};
  };

  void keep_working();
  void run(const std::string& id, std::unique_lock<std::mutex>& lock);
  /// These three need the lock.
  void end(const std::string& id, State state);
  void note_change(Job& job);
  void sweep();

  const Limits limits_;
  const Work work_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::map<std::string, Job> jobs_;
  FairQueue queue_;
  std::deque<std::string> ended_;  ///< Oldest first.
  std::size_t kept_bytes_ = 0;
  bool is_closing_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace tiltjudge::serve

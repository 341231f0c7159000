#include "harness/serve/jobs.h"

#include <utility>

#include "harness/serve/guards.h"

namespace tiltjudge::serve {

Jobs::Jobs(const Limits& limits, Work work)
    : limits_(limits), work_(std::move(work)), queue_(limits.waiting) {
  for (int thread = 0; thread < limits.running; ++thread)
    threads_.emplace_back(&Jobs::keep_working, this);
}

Jobs::~Jobs() {
  {
    const std::lock_guard lock(mutex_);
    is_closing_ = true;
  }
  changed_.notify_all();
}

std::optional<std::string> Jobs::add(std::string request, const std::string& owner) {
  const std::string id = new_secret();
  const std::lock_guard lock(mutex_);
  sweep();
  const std::optional<std::string> refused = queue_.add(id, owner);
  if (refused == id) return std::nullopt;
  if (refused) end(*refused, State::kRefused);
  jobs_.emplace(id, Job{std::move(request)});
  changed_.notify_all();
  return id;
}

std::optional<JobView> Jobs::look(const std::string& id, std::uint64_t seen, double seconds) {
  std::unique_lock lock(mutex_);
  sweep();
  changed_.wait_for(lock, std::chrono::duration<double>(seconds), [&] {
    const auto job = jobs_.find(id);
    if (job != jobs_.end()) job->second.since_seen = {};
    return job == jobs_.end() || job->second.view.version != seen || is_closing_;
  });
  const auto job = jobs_.find(id);
  if (job == jobs_.end()) return std::nullopt;
  const JobView& view = job->second.view;
  return JobView{view.state, queue_.place_of(id), view.version,
                 view.version == seen ? "" : view.found};
}

bool Jobs::cancel(const std::string& id) {
  const std::lock_guard lock(mutex_);
  const auto job = jobs_.find(id);
  if (job == jobs_.end()) return false;
  job->second.is_cancelled = true;
  if (job->second.view.state == State::kWaiting) end(id, State::kCancelled);
  return true;
}

void Jobs::keep_working() {
  std::unique_lock lock(mutex_);
  while (!is_closing_) {
    sweep();
    if (queue_.empty())
      changed_.wait_for(lock, std::chrono::seconds(1));
    else
      run(queue_.take(), lock);
  }
}

void Jobs::run(const std::string& id, std::unique_lock<std::mutex>& lock) {
  Job& job = jobs_.at(id);
  job.view.state = State::kRunning;
  note_change(job);
  const Stopwatch watch;
  State state = State::kFailed;
  const auto on_line = [&](std::string line) {
    const std::lock_guard guard(mutex_);
    job.view.found = std::move(line);
    note_change(job);
  };
  const auto should_stop = [&] {
    const std::lock_guard guard(mutex_);
    if (job.since_seen.seconds() > kMostSilentSeconds) state = State::kAbandoned;
    if (watch.seconds() > limits_.seconds) state = State::kTimedOut;
    if (job.is_cancelled || is_closing_) state = State::kCancelled;
    return state != State::kFailed;
  };
  lock.unlock();
  try {
    if (work_(job.request, on_line, should_stop)) state = State::kDone;
  } catch (const std::exception&) {
    state = State::kFailed;
  }
  lock.lock();
  end(id, state);
}

void Jobs::end(const std::string& id, State state) {
  Job& job = jobs_.at(id);
  job.view.state = state;
  std::string().swap(job.request);
  job.since_seen = {};
  kept_bytes_ += job.view.found.size();
  ended_.push_back(id);
  queue_.remove(id);
  note_change(job);
}

void Jobs::note_change(Job& job) {
  ++job.view.version;
  changed_.notify_all();
}

void Jobs::sweep() {
  for (const auto& [id, job] : jobs_) {
    if (job.view.state == State::kWaiting && job.since_seen.seconds() > kMostSilentSeconds)
      end(id, State::kAbandoned);
  }
  while (!ended_.empty()) {
    const Job& oldest = jobs_.at(ended_.front());
    if (ended_.size() <= limits_.kept && kept_bytes_ <= kMostKeptBytes &&
        oldest.since_seen.seconds() < kKeptSeconds)
      break;
    kept_bytes_ -= oldest.view.found.size();
    jobs_.erase(ended_.front());
    ended_.pop_front();
  }
}

}  // namespace tiltjudge::serve

// The cores of one command that nothing is using just now. Any thread may borrow one.
#pragma once

#include <atomic>
#include <future>
#include <optional>

namespace tiltjudge {

class SpareCores {
 public:
  explicit SpareCores(int count) : count_(count) {}

  /// For a thread that has run out of work.
  void add() { ++count_; }

  /// Starts `work` on a thread of its own if a core is spare, and has it back when that is done.
  template <typename Work>
  std::optional<std::future<void>> lend_to(Work work) {
    int count = count_;
    while (count > 0 && !count_.compare_exchange_weak(count, count - 1)) continue;
    if (count <= 0) return std::nullopt;
    return std::async(std::launch::async, [this, work = std::move(work)] {
      const std::shared_ptr<void> loan(nullptr, [this](void*) { add(); });
      work();
    });
  }

  bool has_any() const { return count_ > 0; }

 private:
  std::atomic<int> count_;
};

}  // namespace tiltjudge

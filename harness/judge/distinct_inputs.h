// Counts how many of the inputs of a run were different, in half a megabyte.
#pragma once

#include <atomic>
#include <mutex>

#include "harness/judge/inputs.h"

namespace tiltjudge {

/// Safe to use from several threads. It keeps hashes, so it may count too few, but never too many.
class DistinctInputs {
 public:
  /// It stops counting here.
  static constexpr std::uint64_t kMost = 100'000;

  using IsKnown = std::function<bool(const std::string&)>;

  explicit DistinctInputs(IsKnown is_known = {}) : is_known_(std::move(is_known)) {}

  void add(Batch batch);

  std::uint64_t count() const { return count_; }
  /// Of those, the ones that are not known.
  std::uint64_t unseen() const { return unseen_; }
  /// The runs on inputs that do not count.
  std::uint64_t set_aside() const { return set_aside_; }
  /// A short hash of each. Not while any is being added.
  std::vector<std::uint32_t> marks() const;

 private:
  bool insert(std::uint64_t hash);

  const IsKnown is_known_;
  std::mutex mutex_;
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(std::size_t{1} << 17);
  std::atomic<std::uint64_t> count_ = 0;
  std::atomic<std::uint64_t> unseen_ = 0;
  std::atomic<std::uint64_t> set_aside_ = 0;
};

}  // namespace tiltjudge

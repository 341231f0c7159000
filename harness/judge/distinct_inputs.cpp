#include "harness/judge/distinct_inputs.h"

namespace tiltjudge {

void DistinctInputs::add(Batch batch) {
  for (std::size_t index = 0; index < batch.size() && count_ < kMost; ++index) {
    if (!batch.counts(index)) {
      ++set_aside_;
      continue;
    }
    const std::string text = batch.text(index);
    if (insert(std::hash<std::string>()(text)) && !(is_known_ && is_known_(text))) ++unseen_;
  }
}

std::vector<std::uint32_t> DistinctInputs::marks() const {
  std::vector<std::uint32_t> all = slots_;
  std::erase(all, 0);
  return all;
}

bool DistinctInputs::insert(std::uint64_t hash) {
  const std::uint32_t mark = hash >> 32 | 1;
  const std::lock_guard lock(mutex_);
  std::size_t slot = hash % slots_.size();
  while (slots_[slot] != 0 && slots_[slot] != mark) slot = (slot + 1) % slots_.size();
  if (slots_[slot] == mark || count_ == kMost) return false;
  slots_[slot] = mark;
  ++count_;
  return true;
}

}  // namespace tiltjudge

// A queue in which owners take turns, however much each of them adds.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tiltjudge::serve {

class FairQueue {
 public:
  explicit FairQueue(std::size_t most) : most_(most) {}

  /// If it is full, returns the item that has to go: the last, which is the new one unless another
  /// owner has more items waiting.
  std::optional<std::string> add(const std::string& item, const std::string& owner) {
    std::uint64_t round = round_;
    for (const Entry& entry : entries_)
      round = entry.owner == owner ? std::max(round, entry.round + 1) : round;
    entries_.insert(std::ranges::upper_bound(entries_, round, {}, &Entry::round),
                    {item, owner, round});
    if (entries_.size() <= most_) return std::nullopt;
    std::string last = std::move(entries_.back().item);
    entries_.pop_back();
    return last;
  }

  /// It must not be empty.
  std::string take() {
    Entry first = std::move(entries_.front());
    entries_.erase(entries_.begin());
    round_ = first.round + 1;
    return std::move(first.item);
  }

  void remove(const std::string& item) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.item == item; });
  }

  /// From 1; 0 if it is not there.
  std::size_t place_of(const std::string& item) const {
    const auto found = std::ranges::find(entries_, item, &Entry::item);
    return found == entries_.end() ? 0 : found - entries_.begin() + 1;
  }

  bool empty() const { return entries_.empty(); }

 private:
  struct Entry {
    std::string item;
    std::string owner;
    std::uint64_t round;  ///< An owner has at most one item in each.
  };

  std::size_t most_;
  std::uint64_t round_ = 0;  ///< The one that a newcomer joins.
  std::vector<Entry> entries_;
};

}  // namespace tiltjudge::serve

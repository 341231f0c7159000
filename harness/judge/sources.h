// Where the boards of a run come from, and which of them are this shard's.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "harness/boards/case.h"

namespace tiltjudge {

struct Shard {
  std::uint64_t index = 0;  ///< From 0.
  std::uint64_t count = 1;

  bool owns(std::uint64_t position) const { return position % count == index; }

  /// This shard's part of `items`, dealt like cards. `first` is the position of the first item.
  template <typename Item>
  std::vector<Item> share_of(std::vector<Item> items, std::uint64_t first = 0) const {
    if (count == 1) return items;
    std::vector<Item> share;
    for (Item& item : items) {
      if (owns(first++)) share.push_back(std::move(item));
    }
    return share;
  }
};

/// Boards in numbered parts, any of which may be empty. `part` is safe to call from any thread.
struct Source {
  std::uint64_t parts = 0;
  std::function<std::vector<Case>(std::uint64_t)> part;
};

Source listed_boards(std::vector<Case> cases);

/// The first `boards` of the stream for `seed`, or all of it.
Source fuzzed_boards(std::uint64_t seed, Variant variant, std::optional<std::uint64_t> boards,
                     Shard shard);

/// Every board of at most `most_cells` interior cells, with the reference's answer.
Source all_boards(int most_cells, Shard shard);

/// `source` with the reference's answers in place of the generators' own.
Source answered_by_reference(Source source);

}  // namespace tiltjudge

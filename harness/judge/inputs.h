// Inputs as the judge sees them: in batches, which a problem keeps in any form it likes.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/support/difference.h"
#include "harness/support/message.h"

namespace tiltjudge {

/// What a solution printed, or the start of a long output.
struct Printed {
  std::string_view text;
  bool is_whole;
};

/// Some inputs, and what it takes to check an output for each.
class Inputs {
 public:
  virtual ~Inputs() = default;

  virtual std::size_t size() const = 0;
  /// The bytes that a program is fed.
  virtual std::string text(std::size_t index) const = 0;
  virtual bool is_right(std::size_t index, std::string_view output) const = 0;
  /// What a look at the two answers would not show about a wrong output. May be empty.
  virtual Message why_wrong(std::size_t index, std::string_view output) const = 0;
  /// Of a wrong output. Nothing where others than the answer at hand may be right.
  virtual std::optional<Difference> first_difference(std::size_t /*index*/,
                                                     std::string_view /*output*/) const {
    return std::nullopt;
  }

  /// For inputs that programs make and answer: does a moment's worth of that work, and returns how
  /// many of the `count` from `first` need no more. At least one.
  virtual std::size_t make_ready(std::size_t /*first*/, std::size_t count) const { return count; }
  /// Before a solution is blamed for what it printed, if anything: throws `InputError` if the input
  /// or its answer cannot be trusted. False if a second look at the answer acquits the output.
  virtual bool vouch_for(std::size_t /*index*/, std::optional<Printed> /*output*/) const {
    return true;
  }
  /// False for a made-up input that has turned out to show nothing, whatever is printed for it.
  virtual bool counts(std::size_t /*index*/) const { return true; }
  /// The generator and its argument, if a program made the input.
  virtual std::string maker(std::size_t /*index*/) const { return {}; }
};

/// A view of consecutive inputs, which must outlive it. Indexes count from its own start.
class Batch {
 public:
  explicit Batch(const Inputs& inputs) : inputs_(&inputs), size_(inputs.size()) {}

  const Inputs& inputs() const { return *inputs_; }
  std::size_t offset() const { return offset_; }
  std::size_t size() const { return size_; }

  /// At most `count` inputs, starting at `first`.
  Batch slice(std::size_t first, std::size_t count = SIZE_MAX) const {
    Batch part = *this;
    part.offset_ += std::min(first, size_);
    part.size_ = std::min(count, size_ - std::min(first, size_));
    return part;
  }

  /// The prefix that `Inputs::make_ready` gives.
  Batch ready() const { return size_ == 0 ? *this : slice(0, inputs_->make_ready(offset_, size_)); }

  std::string text(std::size_t index) const { return inputs_->text(offset_ + index); }
  bool counts(std::size_t index) const { return inputs_->counts(offset_ + index); }
  bool is_right(std::size_t index, std::string_view output) const {
    return inputs_->is_right(offset_ + index, output);
  }
  Message why_wrong(std::size_t index, std::string_view output) const {
    return inputs_->why_wrong(offset_ + index, output);
  }
  std::optional<Difference> first_difference(std::size_t index, std::string_view output) const {
    return inputs_->first_difference(offset_ + index, output);
  }

 private:
  const Inputs* inputs_;
  std::size_t offset_ = 0;
  std::size_t size_;
};

/// The usual number of inputs in one part of a source.
inline constexpr std::size_t kPartSize = 1024;

constexpr std::uint64_t parts_for(std::uint64_t inputs) {
  return inputs / kPartSize + (inputs % kPartSize != 0 ? 1 : 0);
}

/// Inputs in numbered parts, any of which may be empty. `part` is safe to call from any thread.
struct Source {
  std::uint64_t parts = 0;
  std::function<std::unique_ptr<Inputs>(std::uint64_t)> part;
  /// Shards share so many parts input by input, and the rest whole.
  std::uint64_t dealt_parts = UINT64_MAX;
};

struct Shard {
  std::uint64_t index = 0;  ///< From 0.
  std::uint64_t count = 1;
  bool is_given = false;  ///< Even 1/1 writes a report that can be merged.

  bool owns(std::uint64_t position) const { return position % count == index; }

  /// That of this shard's `item`, among items that start at position `first`.
  std::uint64_t position_of(std::uint64_t item, std::uint64_t first = 0) const {
    return first + item * count + (index + count - first % count) % count;
  }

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

}  // namespace tiltjudge

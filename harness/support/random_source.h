// Random numbers that are cheap, and the same with every standard library.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace tiltjudge {

/// SplitMix64.
class RandomSource {
 public:
  explicit RandomSource(std::uint64_t seed) : state_(seed) {}
  /// One of many unrelated streams of a seed.
  RandomSource(std::uint64_t seed, std::uint64_t stream)
      : state_(RandomSource(RandomSource(seed).next() ^ stream).next()) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  int below(std::uint32_t bound) { return static_cast<int>((next() >> 32) * bound >> 32); }
  /// Both ends included.
  int between(int least, int most) { return least + below(most - least + 1); }
  bool one_in(int chances) { return below(chances) == 0; }

  /// `items` must not be empty.
  template <typename Items>
  const auto& pick(const Items& items) {
    return items[below(std::size(items))];
  }

  template <typename Items>
  void shuffle(Items& items) {
    for (auto left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace tiltjudge

#include "harness/run/digest.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

namespace tiltjudge::run {
namespace {

using std::rotr;
using Word = std::uint32_t;
using State = std::array<Word, 8>;
constexpr std::size_t kBlockBytes = 64;

/// The standard defines its constants as the fractional bits of roots of the first primes.
template <std::size_t Count>
std::array<Word, Count> fractions_of_roots(double degree) {
  std::array<Word, Count> words{};
  for (std::size_t found = 0, number = 2; found < Count; ++number) {
    std::size_t divisor = 2;
    while (number % divisor != 0) ++divisor;
    if (divisor != number) continue;
    const double root = std::pow(static_cast<double>(number), 1 / degree);
    words[found++] = static_cast<Word>(std::ldexp(root - std::floor(root), 32));
  }
  return words;
}

std::array<Word, 64> schedule_of(std::string_view block) {
  std::array<Word, 64> words{};
  for (std::size_t i = 0; i < kBlockBytes; ++i) {
    words[i / 4] = words[i / 4] << 8 | static_cast<unsigned char>(block[i]);
  }
  for (std::size_t i = 16; i < words.size(); ++i) {
    const Word far = words[i - 15];
    const Word near = words[i - 2];
    words[i] = words[i - 16] + (rotr(far, 7) ^ rotr(far, 18) ^ far >> 3) + words[i - 7] +
               (rotr(near, 17) ^ rotr(near, 19) ^ near >> 10);
  }
  return words;
}

void absorb(State& state, std::string_view block) {
  static const auto round_constants = fractions_of_roots<64>(3);
  const auto schedule = schedule_of(block);
  State work = state;
  for (std::size_t round = 0; round < schedule.size(); ++round) {
    const auto [a, b, c, d, e, f, g, h] = work;
    const Word first = h + (rotr(e, 6) ^ rotr(e, 11) ^ rotr(e, 25)) + ((e & f) ^ (~e & g)) +
                       round_constants[round] + schedule[round];
    const Word second = (rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    work = {first + second, a, b, c, d + first, e, f, g};
  }
  for (std::size_t i = 0; i < state.size(); ++i) state[i] += work[i];
}

/// The bytes after the last whole block, padded to one or two blocks.
std::string padded_tail(std::string_view bytes) {
  std::string tail(bytes.substr(bytes.size() - bytes.size() % kBlockBytes));
  tail += '\x80';
  while (tail.size() % kBlockBytes != kBlockBytes - 8) tail += '\0';
  const std::uint64_t bits = std::uint64_t{bytes.size()} * 8;
  for (int shift = 56; shift >= 0; shift -= 8) tail += static_cast<char>(bits >> shift);
  return tail;
}

}  // namespace

std::string sha256(std::string_view bytes) {
  State state = fractions_of_roots<8>(2);
  const std::string tail = padded_tail(bytes);
  for (std::string_view part : {bytes, std::string_view(tail)}) {
    for (; part.size() >= kBlockBytes; part.remove_prefix(kBlockBytes)) absorb(state, part);
  }
  std::string digits;
  for (const Word word : state) digits += fmt::format("{:08x}", word);
  return digits;
}

}  // namespace tiltjudge::run

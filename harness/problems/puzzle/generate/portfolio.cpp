#include "harness/problems/puzzle/generate/portfolio.h"

#include <rapidcheck/Random.h>

#include <algorithm>

#include "harness/problems/puzzle/generate/aims.h"
#include "harness/problems/puzzle/search/edits.h"

namespace tiltjudge {
namespace {

struct Slot {
  const Aim* aim;
  int earlier;  ///< The slots of this aim that come before it in the round.
  int share;
};

/// One round of the aims, the slots of each spread evenly.
std::vector<Slot> round_of(Variant variant, bool opening) {
  std::vector<Slot> slots;
  for (const Aim& aim : all_aims()) {
    const int share = aim.share(variant, opening);
    for (int earlier = 0; earlier < share; ++earlier) slots.push_back({&aim, earlier, share});
  }
  std::ranges::stable_sort(slots, [](const Slot& one, const Slot& other) {
    return one.earlier * other.share < other.earlier * one.share;
  });
  return slots;
}

/// A slow solution sees only the first blocks, where every board is made afresh. A fast one needs
/// boards cheaply, and gets up to eight from each family.
int family_size(std::uint64_t block) {
  return static_cast<int>(std::bit_floor(std::clamp<std::uint64_t>(block / 4, 1, kSymmetries)));
}

}  // namespace

std::vector<Case> aimed_block(std::uint64_t seed, Variant variant, std::uint64_t index) {
  const bool opening = index < kOpeningRounds * kShares / kBlockSize;
  const std::vector<Slot> slots = round_of(variant, opening);
  const int members = family_size(index);
  const std::size_t families = kBlockSize / members;
  RandomSource random(seed, index);
  std::vector<Case> block(kBlockSize);
  for (std::size_t place = 0; place < families; ++place) {
    const auto [aim, earlier, share] = slots[place % kShares];
    const std::uint64_t round = (index * kBlockSize + place) / kShares;
    // Turns are consecutive in the opening. Later ones need only be new.
    const Turn turn{seed, round * (opening ? share : kShares) + earlier};
    const rc::Gen<Case> family = aim->family(turn);
    for (int member = 0; member < members; ++member) {
      block[member * families + place] = family(rc::Random(random.next()), member).value();
    }
  }
  return block;
}

}  // namespace tiltjudge

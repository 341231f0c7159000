#include "harness/boards/portfolio.h"

#include <rapidcheck/Random.h>

#include <algorithm>

#include "harness/boards/aims.h"
#include "harness/boards/edits.h"

namespace tiltjudge {
namespace {

struct Slot {
  const Aim* aim;
  int earlier;  ///< The slots of this aim that come before it in the round.
};

/// One round of the aims, the slots of each spread evenly.
std::vector<Slot> round_of(Variant variant) {
  std::vector<Slot> slots;
  for (const Aim& aim : all_aims()) {
    for (int earlier = 0; earlier < aim.share(variant); ++earlier) slots.push_back({&aim, earlier});
  }
  std::ranges::stable_sort(slots, [variant](const Slot& one, const Slot& other) {
    return one.earlier * other.aim->share(variant) < other.earlier * one.aim->share(variant);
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
  const std::vector<Slot> slots = round_of(variant);
  const int members = family_size(index);
  const std::size_t families = kBlockSize / members;
  Dice dice(seed, index);
  std::vector<Case> block(kBlockSize);
  for (std::size_t place = 0; place < families; ++place) {
    const auto [aim, earlier] = slots[place % kShares];
    const std::uint64_t round = (index * kBlockSize + place) / kShares;
    const rc::Gen<Case> family = aim->family({seed, round * aim->share(variant) + earlier});
    for (int member = 0; member < members; ++member) {
      block[member * families + place] = family(rc::Random(dice.next()), member).value();
    }
  }
  return block;
}

}  // namespace tiltjudge

#include "harness/problems/puzzle/generate/aims.h"
#include "tiltjudge/rapidcheck.h"

namespace tiltjudge {
namespace {

const Aim& pick_aim(Variant variant, RandomSource& random) {
  auto aim = all_aims().begin();
  for (int slot = random.below(kShares); slot >= aim->share(variant, true); ++aim) {
    slot -= aim->share(variant, true);
  }
  return *aim;
}

}  // namespace

rc::Gen<Board> aimed_boards(Variant variant) {
  const rc::Gen<Case> cases = [variant](const rc::Random& drawn, int) {
    // Half from the opening of a random run, and half from what comes after.
    RandomSource random(rc::Random(drawn).next());
    const Aim& aim = pick_aim(variant, random);
    const Turn turn{random.next(),
                    std::uint64_t(random.below(2 * kOpeningRounds * aim.share(variant, true)))};
    return aim.family(turn)(rc::Random(random.next()), 0);
  };
  return rc::gen::map(cases, [](const Case& item) { return item.board; }).as("board");
}

void showValue(const Board& board, std::ostream& out) { out << '\n' << board; }

}  // namespace tiltjudge

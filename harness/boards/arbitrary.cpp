#include "harness/boards/aims.h"
#include "tiltjudge/rapidcheck.h"

namespace tiltjudge {
namespace {

const Aim& pick_aim(Variant variant, Dice& dice) {
  auto aim = all_aims().begin();
  for (int slot = dice.below(kShares); slot >= aim->share(variant, true); ++aim) {
    slot -= aim->share(variant, true);
  }
  return *aim;
}

}  // namespace

rc::Gen<Board> aimed_boards(Variant variant) {
  const rc::Gen<Case> cases = [variant](const rc::Random& random, int) {
    // Half from the opening of a random run, and half from what comes after.
    Dice dice(rc::Random(random).next());
    const Aim& aim = pick_aim(variant, dice);
    const Turn turn{dice.next(),
                    std::uint64_t(dice.below(2 * kOpeningRounds * aim.share(variant, true)))};
    return aim.family(turn)(rc::Random(dice.next()), 0);
  };
  return rc::gen::map(cases, [](const Case& item) { return item.board; }).as("board");
}

void showValue(const Board& board, std::ostream& out) { out << '\n' << board; }

}  // namespace tiltjudge

#include "harness/problems/puzzle/search/walks.h"

#include <cstdlib>

namespace tiltjudge {

int straight_distance(int from, int to) {
  return std::abs(from / 8 - to / 8) + std::abs(from % 8 - to % 8);
}

int walking_distance(Spots open, int from, int to) {
  int steps = 0;
  for (Spots front = only(from); front != 0; front = beside(front) & open, ++steps) {
    if ((front & only(to)) != 0) return steps;
    open &= ~front;
  }
  return 0;
}

Region region_of(Spots open, int from) {
  Region region{only(from)};
  while (const Spots front = beside(region.spots) & open & ~region.spots) {
    region.spots |= front;
    ++region.farthest;
  }
  return region;
}

int count_regions(Spots open) {
  int count = 0;
  for (; open != 0; ++count) open &= ~region_of(open, std::countr_zero(open)).spots;
  return count;
}

}  // namespace tiltjudge

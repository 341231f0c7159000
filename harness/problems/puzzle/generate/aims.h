// The RapidCheck generators of the portfolio, one for each purpose.
#pragma once

#include <rapidcheck/Gen.h>

#include <span>
#include <string_view>

#include "harness/problems/puzzle/search/case.h"
#include "harness/support/random_source.h"

namespace tiltjudge {

/// The shares of the aims add up to this.
inline constexpr int kShares = 128;

/// Which of an aim's families is wanted. Its first turns go through all it must cover, in an order
/// that the seed sets; later ones explore.
struct Turn {
  std::uint64_t seed = 0;
  std::uint64_t number = 0;
};

/// The opening, in which every aim goes through what it must cover, is this many rounds of shares.
inline constexpr std::uint64_t kOpeningRounds = 40;

struct Aim {
  struct Shares {
    int opening;
    int later;
  };

  std::string_view name;
  Shares limited;
  Shares unbounded;
  rc::Gen<Case> (*make_family)(Turn turn);

  int share(Variant variant, bool opening) const {
    const Shares shares = variant == Variant::kUnbounded ? unbounded : limited;
    return opening ? shares.opening : shares.later;
  }

  /// A generator of related boards, such as the placements of one maze. Making it is the costly
  /// part. RapidCheck's size, from 0 to 7, picks the symmetry.
  rc::Gen<Case> family(Turn turn) const { return make_family(turn).as(std::string(name)); }
};

std::span<const Aim> all_aims();

/// Shape and wall density drawn evenly, and nothing aimed at.
Board uniform_board(RandomSource& random);

}  // namespace tiltjudge

// Lines to suspect where no edit mends the source.
#pragma once

#include "harness/debugger/search/search.h"

namespace tiltjudge::debugger {

struct Place {
  int line = 0;
  Message reason;
  double score = 0;
  std::optional<Edit> edit = {};  ///< That would make it like its copies.
};

/// For the failures of `round`, likeliest first. Failures with different causes get a place each.
std::vector<Place> places_in(const Round& round, int jobs, Search& search,
                             const Allowance& allowance);

}  // namespace tiltjudge::debugger

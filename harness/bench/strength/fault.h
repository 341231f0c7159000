// A wrong solver as the benchmarks see it, and how soon a stream of boards exposes it.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/problems/puzzle/search/case.h"

namespace tiltjudge {

struct Fault {
  std::string family;
  std::string name;
  Variant variant = Variant::kCount;
  std::function<bool(const Case&)> fails;
  /// A board made to expose it, if there is one.
  std::optional<Case> witness = {};

  std::optional<std::size_t> first_failure(std::span<const Case> cases) const;
};

/// Each faulty candidate, once for every variant it serves.
std::vector<Fault> candidate_faults();

/// Rare faults in an ordinary breadth-first search: `each` of every family, in all variants, with
/// parameters drawn from `seed`. Some cannot be exposed by any board.
std::vector<Fault> planted_faults(int each, std::uint64_t seed);

/// Searches that give up where a gauge is too high, for the gauges that are `listed` or the others.
/// A family is a bound's share of the highest reading found.
std::vector<Fault> bound_faults(bool listed);

}  // namespace tiltjudge

// Compares a function of your own with the reference, in your own process.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "tiltjudge/reference.h"

namespace tiltjudge {

/// Returns the number that a program would print first.
using SolverFunction = std::function<int(const Board&)>;

struct CompareOptions {
  Variant variant = Variant::kCount;
  std::uint64_t boards = 20'000;  ///< Fuzzed, after the stored cases.
  std::uint64_t seed = 1;
};

struct Disagreement {
  Board board;  ///< Shrunk.
  int expected = 0;
  std::string actual;  ///< The number returned, or what was thrown.
};

/// Nothing if `solver` is right on every board. No environment variable changes what is run.
std::optional<Disagreement> find_disagreement(const SolverFunction& solver,
                                              const CompareOptions& options = {});

}  // namespace tiltjudge

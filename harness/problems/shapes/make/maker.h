// Makes inputs of a shape.
#pragma once

#include <cmath>
#include <variant>

#include "harness/problems/shapes/reader.h"
#include "harness/support/random_source.h"

namespace tiltjudge::shapes {

/// How large an input gets, where its shape leaves the choice.
struct Scale {
  Number size = INFINITY;       ///< Of counts and lengths.
  Number magnitude = INFINITY;  ///< Of other numbers.
};

/// For this position in a stream of inputs: small ones first, and never past `reach`.
Scale scale_at(std::uint64_t position, const Scale& reach, RandomSource& random);

/// A valid input, or else why the last of many attempts was not.
using Made = std::variant<std::string, Objection>;

Made make_input(const Shape& shape, const Scale& scale, RandomSource& random);

/// With counts and lengths at their upper limits, as far as `kMostValues` allows. Each of the
/// `kLargestKinds` has other values.
Made make_largest(const Shape& shape, int kind, RandomSource& random);
inline constexpr int kLargestKinds = 6;
/// Of one input. Eight letters count as one value.
inline constexpr std::size_t kMostValues = 2'500'000;

}  // namespace tiltjudge::shapes

// The limit on nesting. Parsers take quadratic time, or all of the stack, on what is deep enough.
#pragma once

#include "harness/support/errors.h"

namespace tiltjudge::submissions {

constexpr int kDeepestNesting = 500;

inline void refuse_if_too_deep(int depth) {
  if (depth > kDeepestNesting) throw InputError("error.deep-file", {{"most", kDeepestNesting}});
}

}  // namespace tiltjudge::submissions

// Tests a problem before it tests anyone.
#pragma once

#include "harness/judge/cases.h"
#include "harness/problems/programs/generators.h"

namespace tiltjudge::programs {

/// Tries the generators, the reference or the given answers, and the checker, on a few of `cases`
/// and of the generated inputs. `generators` may be null.
///
/// Throws `InputError`, naming the file, if one of them is broken. Otherwise returns what makes a
/// pass weak evidence, but for `Oracle::sole_answer`, which it notes there. That nothing was found
/// is kept in the cache.
Messages test_soundness(const Oracle& oracle, const Generators* generators,
                        std::span<const NamedInput> cases);

/// Whether the validator rejects nonsense. Only then can it vouch for an input of our making.
bool rejects_nonsense(const Oracle& oracle);

}  // namespace tiltjudge::programs

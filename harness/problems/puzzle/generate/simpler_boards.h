// The RapidCheck shrinker of boards: every valid board that is one edit simpler.
#pragma once

#include <rapidcheck/Shrinkable.h>

#include "harness/problems/puzzle/search/case.h"

namespace tiltjudge {

/// Less interior; or as much, and fewer walls; or as many, and a shorter answer.
bool is_simpler(const Case& one, const Case& other);

/// `item`, whose shrinks drop rows, columns or walls, or start further along a shortest sequence.
/// The boldest come first.
rc::Shrinkable<Case> shrinkable(const Case& item);

}  // namespace tiltjudge

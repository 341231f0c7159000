// Replays that show where a subject parts from the rules.
#pragma once

#include "harness/problems/puzzle/diagnosis/slip.h"

namespace tiltjudge {

/// From the own play of a faulty solver that gives the same wrong answer as `reply`: the first tilt
/// that it gets wrong beside the true one, or else the tilt of a shortest win that it passes over.
std::optional<Replay> parting_of(const Hypothesis& hypothesis, const Reply& reply, Variant variant);

/// `breach` must be one of `board`. Of the tilts that may be at fault, it shows those of `kind`.
Replay parting_at(const Breach& breach, const Board& board, const std::optional<TiltKind>& kind);

}  // namespace tiltjudge
